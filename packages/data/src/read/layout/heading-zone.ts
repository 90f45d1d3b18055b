import { AfmlError } from '@afml/core';
import { isTimeZone } from '../options.js';

// A heading stands over summer and winter alike, so its EST means the clock in New York.
const regions = new Map(
  Object.entries({
    'America/New_York': 'ET EST EDT',
    'America/Chicago': 'CT CDT',
    'America/Los_Angeles': 'PT PST PDT',
    'Europe/Berlin': 'CET CEST',
    'Europe/Athens': 'EET EEST',
    'Asia/Tokyo': 'JST',
    'Asia/Hong_Kong': 'HKT',
    'Asia/Singapore': 'SGT',
    'Asia/Seoul': 'KST',
  }).flatMap(([zone, names]) => names.split(' ').map((name) => [name, zone] as const)),
);

/** The zone in a heading such as Time (ET), Time (UTC+8) or Time (Europe/London). */
export function headingZone(heading: string): string | undefined {
  const name = /[([]\s*([^()[\]]*?)\s*[)\]]$/.exec(heading.slice(0, 200))?.[1] ?? '';
  const [, sign, hours, minutes = '00'] = /^(?:UTC|GMT)? ?([+-])(\d\d?)(?::?(\d\d))?$/i.exec(name) ?? [];
  const zone = sign ? `${sign}${hours.padStart(2, '0')}:${minutes}` : (regions.get(name) ?? name);
  if (/[/:]/.test(zone) && isTimeZone(zone)) return zone;
  if (!sign && (name === 'GMT' || !/^[A-Z]{1,3}T$/.test(name))) return undefined;
  throw new AfmlError('bad-file', `It is not clear which time zone ${name} is.`, {
    remedy: 'Set the timeZone option (--time-zone) to a zone such as America/Chicago or Asia/Shanghai.',
    column: heading,
    option: 'timeZone',
  });
}
