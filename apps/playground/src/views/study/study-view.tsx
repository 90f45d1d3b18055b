import type { ReactNode } from 'react';
import { engines } from '../../engine/engines.js';
import { useQuery } from '../../engine/use-query.js';
import { Form } from '../../forms/form.js';
import { pick, withEntry } from '../../forms/schema.js';
import { openUpload, runStudy, uploadOf } from '../../state/actions.js';
import { useParts, useResult, useSchemas, useStageRequest, useRequest } from '../../state/hooks.js';
import { useRoute } from '../../state/route.js';
import { signatureOf, update } from '../../state/store.js';
import { onDroppedFiles, Picker, useRunKey } from '../../ui/controls.js';
import { Icon } from '../../ui/icons.js';
import { Workspace } from '../../ui/layout.js';
import { Notice, Problem } from '../../ui/notice.js';
import type { Outline } from '../../worker/stages.js';
import { DataPictures, DataSettings } from './data-step.js';
import { BarsPictures, FeaturesPictures, LabelsPictures, ModelPictures, ValidationPictures } from './stage-pictures.js';
import { type Step, stepOf, STEPS } from './steps.js';
import { VerdictPictures } from './verdict-step.js';

const PICTURES = {
  data: DataPictures,
  bars: BarsPictures,
  labels: LabelsPictures,
  features: FeaturesPictures,
  model: ModelPictures,
  validation: ValidationPictures,
  verdict: VerdictPictures,
};

function RunControls(): ReactNode {
  const { isRunning, runsOnChange } = useParts('isRunning', 'runsOnChange');
  useRunKey(runStudy);
  return (
    <div className="run">
      <label className="check" title="Run whenever a setting changes. Every run counts as a trial.">
        <input
          type="checkbox"
          checked={runsOnChange}
          onChange={({ target }) => update({ runsOnChange: target.checked })}
        />
        On each change
      </label>
      <button
        className={isRunning ? undefined : 'primary'}
        title={isRunning ? undefined : 'Ctrl+Enter'}
        onClick={isRunning ? () => engines.study.cancel() : runStudy}
      >
        <Icon name={isRunning ? 'stop' : 'play'} /> {isRunning ? 'Cancel run' : 'Run study'}
      </button>
    </div>
  );
}

function Stepper({ current, faulty, outline }: { current: Step; faulty?: Step; outline?: Outline }): ReactNode {
  const { result, isStale } = useResult();
  return (
    <div className="steps">
      <nav aria-label="Steps">
        {STEPS.map((step, place) => (
          <a
            key={step.id}
            href={`#/study/${step.id}`}
            aria-current={step === current ? 'step' : undefined}
            className={step === faulty ? 'faulty' : undefined}
          >
            <span className="number">{step === faulty ? '!' : place + 1}</span>
            <strong>{step.title}</strong>
            <span className="summary">
              {step === faulty ? 'Needs a fix' : (step.summary(outline, isStale ? undefined : result) ?? '…')}
            </span>
          </a>
        ))}
      </nav>
      <RunControls />
    </div>
  );
}

/** Which of the study's trials and instruments the pictures show. */
function Shown({ step, outline }: { step: Step; outline: Outline }): ReactNode {
  const { instrument = '' } = useParts('instrument');
  const { trials, trial, instruments } = outline;
  return (
    <div className="pickers">
      {['labels', 'features', 'validation'].includes(step.id) && (
        <Picker label="Trial shown" names={trials} chosen={trial} onChange={(place) => update({ trial: place })} />
      )}
      {['data', 'bars', 'labels', 'features'].includes(step.id) && (
        <Picker
          label="Instrument"
          names={instruments}
          chosen={instruments.indexOf(instrument)}
          onChange={(place) => update({ instrument: instruments[place] })}
        />
      )}
    </div>
  );
}

function openDropped(files: File[]): void {
  location.hash = '#/study/data';
  void openUpload(uploadOf(files));
}

export function StudyView(): ReactNode {
  const [, id] = useRoute();
  const step = STEPS.find((each) => each.id === id) ?? STEPS[STEPS.length - 1];
  const { study, failed } = useParts('study', 'failed');
  const schemas = useSchemas();
  const request = useStageRequest();
  const outline = useQuery('study', 'outline', request);
  const runError = failed?.signature === signatureOf(useRequest()) ? failed.error : undefined;
  const error = outline.error ?? runError;
  const faulty = stepOf(error?.details.option);
  const Pictures = PICTURES[step.id];
  const retry = (): void => {
    if (outline.error) outline.retry();
    if (runError) void runStudy();
  };
  const options =
    outline.data?.kind === 'bars'
      ? step.options.filter((key) => key in study || !['bars', 'clean'].includes(key))
      : step.options;

  const settings = (
    <>
      {step.id === 'data' && <DataSettings schemas={schemas} error={error} />}
      {step.id === 'bars' && options.length === 0 && (
        <Notice>This market is already bars, so they are used as they are.</Notice>
      )}
      {schemas && (
        <Form
          schema={pick(schemas.study, options)}
          components={schemas.components}
          value={study}
          automatic={outline.data?.resolved}
          error={error}
          onChange={(next) => update({ study: next })}
        />
      )}
    </>
  );
  // An option that no step sets can only have come from a link.
  const stray = Object.keys(study).find((key) => !faulty && key === error?.details.option);
  const remedy = stray ? (
    <button onClick={() => update({ study: withEntry(study, stray, undefined) })}>Remove it</button>
  ) : (
    faulty && faulty !== step && <a href={`#/study/${faulty.id}`}>Go to {faulty.title}</a>
  );

  return (
    <div className="study" onDrop={onDroppedFiles(openDropped)}>
      <Stepper current={step} faulty={faulty} outline={outline.data} />
      <Workspace
        key={step.id}
        title={step.title}
        intro={step.intro}
        settings={settings}
        settingsFirst={step.id === 'data'}
      >
        <Problem error={error} retry={retry} action={remedy} />
        {!request && (
          <Notice action={<a href="#/study/data">Go to Data</a>}>
            These settings need a file. Drop it anywhere on this page.
          </Notice>
        )}
        {outline.data && <Shown step={step} outline={outline.data} />}
        {/* A picture is asked for once the outline has shown that the settings are sound. */}
        <Pictures request={outline.error || outline.isPending ? undefined : request} outline={outline.data} />
      </Workspace>
    </div>
  );
}
