import { type EventFilter, fingerprint, type Indicator, throwIfCancelled } from '@afml/core';
import { auditLookAhead, type AuditReport } from '@afml/core/audit';
import type { StudyJson } from './definition/parse.js';
import type { StudyInput } from './definition/schema.js';
import { openStudy, type SourceOptions } from './open.js';
import { StageCache } from './stage-cache.js';
import { planStudy } from './trials/plan.js';
import type { StagedRun } from './verdict/judge.js';

export interface StudyAudit {
  passed: boolean;
  components: ({ role: 'target' | 'events' | 'primary' | 'feature'; id: string; name: string } & AuditReport)[];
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
    const { target, events, primary, features } = settings;
    const subjects: [StudyAudit['components'][number]['role'], Indicator | EventFilter][] = [
      ['target', target],
      ['events', events],
      ...features.map((feature): ['feature', Indicator] => ['feature', feature]),
    ];
    if (primary.kind === 'indicator') subjects.push(['primary', primary]);
    for (const [role, subject] of subjects) {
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
