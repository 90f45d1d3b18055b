import { studyFigures } from '@afml/study/charts';
import { type ReactNode, useMemo } from 'react';
import { Figures } from '../../pictures/figures.js';
import { runStudy } from '../../state/actions.js';
import { useParts, useResult } from '../../state/hooks.js';
import { Cards } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';

/** Says so when what follows is not from the present settings. */
export function StaleNotice(): ReactNode {
  const { result, isStale } = useResult();
  const { isRunning } = useParts('isRunning');
  if (!isStale) return null;
  if (isRunning)
    return (
      <Notice>The study is running.{result && ' Until it ends, the results below are from the run before.'}</Notice>
    );
  return (
    <Notice action={<button onClick={runStudy}>Run now</button>}>
      {result ? 'The results below are from earlier data or settings.' : 'There are no results yet.'} Each run counts as
      a trial.
    </Notice>
  );
}

/** The report's figures with these ids, from the last run. */
export function ResultFigures({ ids }: { ids: readonly string[] }): ReactNode {
  const { result } = useResult();
  const figures = useMemo(() => {
    const all = result ? studyFigures(result) : [];
    return ids.flatMap((id) => all.filter((figure) => figure.id === id));
  }, [result, ids]);
  return <Figures figures={figures} />;
}

/** The part of a step that needs fitted models, and so a run. */
export function RunPictures({ ids }: { ids: readonly string[] }): ReactNode {
  const { result, isStale } = useResult();
  return (
    <>
      <StaleNotice />
      {result && !result.evidence && !isStale && <Notice>{result.summary}</Notice>}
      <Cards isStale={isStale}>
        <ResultFigures ids={ids} />
      </Cards>
    </>
  );
}
