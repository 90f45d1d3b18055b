import { AfmlError, type EventFilter, fingerprint, type Indicator, throwIfCancelled } from '@afml/core';
import { auditLookAhead, type AuditReport } from '@afml/core/audit';
import { isBuiltIn } from './catalog.js';
import type { StudyJson } from './definition/parse.js';
import type { StrategySettings, StudyInput } from './definition/schema.js';
import { openStudy, type SourceOptions } from './open.js';
import { StageCache } from './stage-cache.js';
import { planStudy } from './trials/plan.js';
import type { TrialSetup } from './trials/setup.js';
import type { StagedRun } from './verdict/judge.js';

export interface StudyAudit {
  passed: boolean;
  components: ({ role: 'target' | 'events' | 'primary' | 'feature'; id: string; name: string } & AuditReport)[];
}

type Subject = [role: StudyAudit['components'][number]['role'], subject: Indicator | EventFilter];

function subjectsOf({ target, events, primary, features }: StrategySettings): Subject[] {
  const subjects: Subject[] = [
    ['target', target],
    ['events', events],
    ...features.map((feature): Subject => ['feature', feature]),
  ];
  return primary.kind === 'indicator' ? [...subjects, ['primary', primary]] : subjects;
}

/** An edge that rests on the user's own series stands only if they pass a short audit. */
export function refuseLookAhead({ settings, universe, terms }: TrialSetup): void {
  for (const [role, subject] of subjectsOf(settings).filter(([, each]) => !isBuiltIn(each))) {
    const { leak } = auditLookAhead(subject, universe.bars, { cuts: 6, seed: terms.seed });
    if (!leak) continue;
    throw new AfmlError('bad-input', `${subject.id} looks ahead, so its edge cannot be traded: ${leak.message}`, {
      option: role === 'feature' ? 'features' : role,
      remedy: 'Compute each value from its own bar and earlier ones, and check it with `afml audit`',
    });
  }
}

/** Checks every series that any of a study's trials uses for look-ahead, on the study's own bars. No trial is recorded. */
export async function auditStudy(
  source: StudyInput | StudyJson,
  options: SourceOptions & StagedRun = {},
): Promise<StudyAudit> {
  const { study, market } = await openStudy(source, options);
  const { trials, universes } = await planStudy(study, market, new StageCache());
  const seen = new Set<string>();
  const components: StudyAudit['components'] = [];
  for (const { settings, universe } of trials) {
    for (const [role, subject] of subjectsOf(settings)) {
      const key = fingerprint([subject, universe]);
      if (seen.has(key)) continue;
      seen.add(key);
      throwIfCancelled(options.signal);
      const name = subject.kind === 'indicator' ? subject.outputs.join(', ') : subject.id;
      components.push({
        role,
        id: subject.id,
        name,
        ...auditLookAhead(subject, universes[universe].bars, { seed: study.seed }),
      });
    }
  }
  return { passed: components.every(({ passed }) => passed), components };
}
