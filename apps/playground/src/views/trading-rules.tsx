import { tradingRuleFigure } from '@afml/study/charts';
import { renderTradingRuleReport } from '@afml/study/report';
import { type ReactNode, useMemo } from 'react';
import { useQuery } from '../engine/use-query.js';
import { ReportButton } from '../export/report-button.js';
import { Sliders } from '../forms/slider.js';
import { Figures } from '../pictures/figures.js';
import { marketName } from '../state/actions.js';
import { useParts, useStageRequest } from '../state/hooks.js';
import { update } from '../state/store.js';
import { Options } from '../ui/controls.js';
import { Cards, Workspace } from '../ui/layout.js';
import { Problem } from '../ui/notice.js';
import { VerdictBanner } from '../ui/verdict-banner.js';

const PROCESS = {
  forecast: { label: 'Forecast', help: 'The gain at the long-run level, in price units', min: -10, max: 10, step: 0.5 },
  halfLife: { label: 'Half-life', help: 'Steps that close half of the gap to the forecast', min: 1, max: 100, step: 1 },
  sigma: { label: 'Sigma', help: 'The deviation of one step, in price units', min: 0.1, max: 5, step: 0.1 },
};

const SIMULATION = {
  maxSteps: {
    label: 'Longest hold',
    help: 'Steps after which a position is closed anyway',
    min: 10,
    max: 500,
    step: 10,
  },
  paths: { label: 'Paths', help: 'More paths make a smoother map', min: 1000, max: 100_000, step: 1000 },
};

export function TradingRulesView(): ReactNode {
  const { process, fitsProcess } = useParts('process', 'fitsProcess');
  const request = useStageRequest();
  const study = fitsProcess ? request : undefined;
  // The study's worker already holds its bars.
  const {
    data: rule,
    error,
    isPending,
    retry,
  } = useQuery(study ? 'study' : 'tools', 'tradingRule', { process, study });
  const figures = useMemo(() => rule && [tradingRuleFigure(rule)], [rule]);
  const isStale = isPending || error !== undefined;
  const source = study && marketName(study.market);
  const given = {
    title: 'From parameters',
    detail: 'An Ornstein–Uhlenbeck process',
    isChosen: !study,
    choose: () => update({ fitsProcess: false }),
  };
  const fitted = request && {
    title: 'Fitted to the study’s bars',
    detail: marketName(request.market),
    isChosen: fitsProcess,
    choose: () => update({ fitsProcess: true }),
  };

  const settings = (
    <>
      <Options label="Process" options={fitted ? [given, fitted] : [given]} />
      <Sliders
        ranges={study ? SIMULATION : { ...PROCESS, ...SIMULATION }}
        values={process}
        onChange={(next) => update({ process: next })}
      />
      {rule && !isStale && (
        <ReportButton
          file="otr-report.html"
          render={() => renderTradingRuleReport({ rule, source, settings: study ? undefined : process })}
        />
      )}
    </>
  );
  return (
    <Workspace
      title="Trading rules"
      intro="Choose a profit-take and a stop-loss on simulated paths, so that no rule is fitted to the one history."
      settings={settings}
    >
      <Problem error={error} retry={retry} />
      {rule && (
        <Cards isStale={isStale}>
          <VerdictBanner
            tone={rule.best ? 'good' : 'unknown'}
            headline={rule.best ? 'There is a best rule' : 'No rule is best'}
            summary={rule.statement}
          />
          <Figures figures={figures} />
        </Cards>
      )}
    </Workspace>
  );
}
