import type { AfmlError } from '@afml/core';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { PriceChart } from '../../pictures/price/price-chart.js';
import { useParts } from '../../state/hooks.js';
import { update } from '../../state/store.js';
import { useRunKey } from '../../ui/controls.js';
import { Icon } from '../../ui/icons.js';
import { Card, Cards, Workspace } from '../../ui/layout.js';
import { Notice, Problem } from '../../ui/notice.js';
import { VerdictBanner } from '../../ui/verdict-banner.js';
import { addToStudy, type CheckedPlugin, checkPlugin } from './check.js';
import { Editor } from './editor.js';
import { STARTER_PLUGIN } from './starter.js';

const MOST_PANES = 4;

function Findings({
  checked: { report, bars, series, faults },
  isStale,
}: {
  checked: CheckedPlugin;
  isStale: boolean;
}): ReactNode {
  const scene = useMemo(() => ({ prices: bars, unit: 'bar', panes: series.slice(0, MOST_PANES) }), [bars, series]);
  const passed = report.results.filter((result) => result.passed).length;
  return (
    <Cards isStale={isStale}>
      <VerdictBanner
        tone={report.passed ? 'good' : 'bad'}
        headline={report.passed ? 'Conforms' : 'Does not conform'}
        summary={`It passes ${passed} of the conformance kit’s ${report.results.length} checks.${report.passed ? '' : ' A study can use it once it passes them all.'}`}
        checks={report.results.map((result) => ({ passed: result.passed, text: result.title, detail: result.message }))}
      />
      {faults.map((fault) => (
        <Notice key={fault} tone="error">
          {fault}
        </Notice>
      ))}
      <Card wide title="On the study’s bars">
        <PriceChart scene={scene} startsClose height={220} />
      </Card>
    </Cards>
  );
}

export function PluginView(): ReactNode {
  const { pluginDraft } = useParts('pluginDraft');
  const [checked, setChecked] = useState<CheckedPlugin>();
  const [error, setError] = useState<AfmlError>();
  const [isChecking, setChecking] = useState(false);
  const check = (): void => {
    if (isChecking) return;
    setChecking(true);
    setError(undefined);
    void checkPlugin(pluginDraft)
      .then(setChecked, setError)
      .finally(() => setChecking(false));
  };
  useEffect(check, []);
  useRunKey(check);

  const isCurrent = checked?.source === pluginDraft;
  const settings = (
    <>
      <div className="buttons">
        <button className="primary" title="Ctrl+Enter" aria-disabled={isChecking} onClick={check}>
          <Icon name="play" /> Check and plot
        </button>
        <button
          disabled={!isCurrent || !checked.report.passed}
          onClick={() => checked && void addToStudy(checked).catch(setError)}
        >
          Use in the study
        </button>
        <button
          className="quiet"
          disabled={pluginDraft === STARTER_PLUGIN}
          onClick={() => update({ pluginDraft: STARTER_PLUGIN })}
        >
          Restore the example
        </button>
      </div>
      <Problem error={error} />
      <Editor text={pluginDraft} onChange={(text) => update({ pluginDraft: text })} />
    </>
  );
  return (
    <div className="plugin">
      <Workspace
        title="Plugin"
        intro="Write an indicator in TypeScript. It runs in a worker that you can stop, and no link ever carries it."
        settings={settings}
        settingsFirst
      >
        {checked && <Findings checked={checked} isStale={!isCurrent || isChecking} />}
      </Workspace>
    </div>
  );
}
