import type { ReactNode } from 'react';
import { Icon, type IconName } from './icons.js';

export type Tone = 'good' | 'bad' | 'unknown';

const ICONS: Record<Tone, IconName> = { good: 'check', bad: 'close', unknown: 'question' };

interface Props {
  tone: Tone;
  headline: string;
  tag?: string;
  summary: string;
  checks?: { passed: boolean; text: string; detail?: string }[];
}

/** The answer that a view exists to give, with its reasons. */
export function VerdictBanner({ tone, headline, tag, summary, checks = [] }: Props): ReactNode {
  return (
    <section className={`verdict wide ${tone}`} aria-label="Verdict">
      <div>
        <div className="headline">
          <span className="seal">
            <Icon name={ICONS[tone]} />
          </span>
          <h2>{headline}</h2>
          {tag && <span className="tag">{tag}</span>}
        </div>
        <p>{summary}</p>
      </div>
      {checks.length > 0 && (
        <ul className="checks">
          {checks.map(({ passed, text, detail }, place) => (
            <li key={place} className={passed ? 'good' : 'bad'}>
              <span role="img" aria-label={passed ? 'Passed:' : 'Failed:'}>
                <Icon name={passed ? 'check' : 'close'} />
              </span>
              <span>
                {text}
                {detail && <span className="detail">{detail}</span>}
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
