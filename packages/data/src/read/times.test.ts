import { describe, expect, it } from 'vitest';
import { barsOf, iso, noteCounts, read, refusal, START, ticksOf } from './fixtures/text.js';
import type { ReadOptions } from './options.js';

const trades = (times: (string | number)[]) => `time;price;size\n${times.map((time) => `${time};1;1`).join('\n')}`;
const timesOf = async (times: (string | number)[], options?: ReadOptions) =>
  iso((await ticksOf(trades(times), { ...options, columns: { price: 'price' } })).time);
const knownAt = async (times: string[], options?: ReadOptions) =>
  iso((await barsOf(`time,close\n${times.map((time) => `${time},1`).join('\n')}`, options)).time);

describe('times', () => {
  it.each([
    '2024-03-15T14:30:00Z',
    '2024-03-15 14:30',
    '2024/3/15 2:30:00 PM',
    '2024.03.15 14:30:00.000',
    '20240315 143000',
    '20240315143000',
    '202403151430',
    '15/03/2024 14:30',
    '3/15/24 2:30 pm',
    '15-Mar-2024 14:30:00',
    'Fri, 15 Mar 2024 14:30:00 GMT',
    'March 15, 2024 14:30',
    '15MAR2024 14:30',
    '2024-03-15 20:00:00+05:30',
    '2024-03-15 10:30:00 EDT',
    '2024-03-15 10:30:00-04',
    '20240315 10:30:00 US/Eastern',
    '2024年3月15日 14:30',
    '1710513000',
    '1710513000000',
    '1710513000000000',
    '1710513000000000000',
    '1.710513e9',
    '45366.6041666667',
  ])('reads %s', async (time) => {
    expect(await timesOf([time])).toEqual(['2024-03-15T14:30']);
  });

  it.each([
    '2024-02-30 10:00',
    '2024-03-15 25:00',
    '2024-03-15 10:61',
    '2024-03-15 13:00 PM',
    '2024-03-15 10:00 XYZ',
    '2024-03-15 10:00Z',
    '2024-03-151',
    '',
  ])('refuses %j after a good time, with its place', async (time) => {
    expect((await refusal(read(trades(['2024-03-15 09:00', time])))).details).toMatchObject({
      line: 3,
      column: 'time',
    });
  });

  it('keeps microseconds', async () => {
    expect((await ticksOf(trades(['2024-03-15T14:30:00.00025Z']))).time[0]).toBe(1710513000000.25);
  });

  it('decides the epoch unit once, for a history through 1970', async () => {
    expect(await timesOf([-630927000, 3600, 1638887400])).toEqual([
      '1950-01-03T14:30',
      '1970-01-01T01:00',
      '2021-12-07T14:30',
    ]);
  });

  it('refuses a row in another unit', async () => {
    for (const odd of [1710513004, 1710513004000000]) {
      const error = await refusal(
        read(trades([0, 1, 2, 3].map((second) => 1710513000000 + second * 1000).concat(odd))),
      );
      expect(error.details.line).toBe(6);
    }
  });

  it('refuses epoch times that a spreadsheet rounded, unless another column has them whole', async () => {
    expect((await refusal(read(trades(['1.70531E+12', '1.70532E+12'])))).message).toContain('lost their last digits');
    expect(iso((await ticksOf('unix,date,price\n1.70531E+12,2024-01-15 10:00,1')).time)).toEqual(['2024-01-15T10:00']);
  });

  it.each([
    ['UTC+8', '02:00'],
    ['GMT-03:30', '13:30'],
    ['EST', '14:00'],
    ['Europe/London', '09:00'],
    ['GMT', '10:00'],
  ])('takes the zone from the heading Time (%s)', async (zone, clock) => {
    expect(iso((await ticksOf(`Time (${zone}),Price\n2024-07-15 10:00,1`)).time)).toEqual([`2024-07-15T${clock}`]);
  });

  it('asks for the zone if a heading names one that is ambiguous', async () => {
    const text = 'Time (CST),Price\n2024-07-15 10:00,1';
    expect((await refusal(read(text))).details.option).toBe('timeZone');
    expect(iso((await ticksOf(text, { timeZone: 'Asia/Shanghai' })).time)).toEqual(['2024-07-15T02:00']);
  });

  it.each([
    ['timestamp', '09:30:00', '13:30:00'],
    ['hour', '9:30', '13:30'],
    ['time', '2024-01-15 09:30:00', '2024-01-15 13:30:00'],
    ['time', '1705311000000', '1705325400000'],
  ])('keeps the time of day beside a date, from a column %s of %s', async (name, first, second) => {
    const ticks = await ticksOf(`date,${name},price,size\n2024-01-15,${first},1,1\n2024-01-15,${second},1,1`);
    expect(iso(ticks.time)).toEqual(['2024-01-15T09:30', '2024-01-15T13:30']);
  });

  it('does not take trades with an unreadable time of day for daily bars', async () => {
    const text = 'date,time,price\n2024-01-15,34200.017,1\n2024-01-15,34260.5,1';
    expect((await refusal(read(text))).details).toMatchObject({ column: 'time', option: 'columns.clock' });
  });

  it('asks for the unit of small numbers', async () => {
    expect((await refusal(read(trades([0, 60])))).details.option).toBe('timeUnit');
    expect(await timesOf([0, 60], { timeUnit: 's' })).toEqual(['1970-01-01T00:00', '1970-01-01T00:01']);
  });

  it('asks for the order of days and months unless some date shows it', async () => {
    expect((await refusal(read(trades(['01/02/2024', '01/03/2024'])))).details.option).toBe('dateFormat');
    expect((await refusal(read(trades(['24/01/15', '24/01/16'])))).details.option).toBe('dateFormat');
    expect(await timesOf(['01/02/2024'], { dateFormat: 'DD/MM/YYYY' })).toEqual(['2024-02-01T00:00']);
    expect(await timesOf(['24/01/15'], { dateFormat: '%y/%m/%d' })).toEqual(['2024-01-15T00:00']);
    expect(await timesOf(['01/02/2024', '01/13/2024'])).toEqual(['2024-01-02T00:00', '2024-01-13T00:00']);
  });

  it('finds the deciding date far into a long file', async () => {
    const { time } = await ticksOf(trades([...new Array(60_000).fill('01/02/2024 10:00:00'), '13/02/2024 10:00:00']));
    expect(iso([time[0], time[60_000]])).toEqual(['2024-02-01T10:00', '2024-02-13T10:00']);
  });

  it('applies a zone through both changes of the clocks, telling the repeated hour by order', async () => {
    const local = [
      '2024-03-10 01:30',
      '2024-03-10 03:30',
      '2024-11-03 01:10',
      '2024-11-03 01:50',
      '2024-11-03 01:10',
      '2024-11-03 01:55',
      '2024-11-03 02:10',
    ];
    const utc = [
      '2024-03-10T06:30',
      '2024-03-10T07:30',
      '2024-11-03T05:10',
      '2024-11-03T05:50',
      '2024-11-03T06:10',
      '2024-11-03T06:55',
      '2024-11-03T07:10',
    ];
    expect(await timesOf(local, { timeZone: 'America/New_York' })).toEqual(utc);
    expect(await timesOf(local.toReversed(), { timeZone: 'America/New_York' })).toEqual(utc);
    expect(await timesOf(['2024-07-01 17:00'], { timeZone: '-05:00' })).toEqual(['2024-07-01T22:00']);
  });

  it('says so when the file leaves a zone nothing to do', async () => {
    const ticks = await ticksOf(trades(['2024-03-15T14:30Z']), { timeZone: 'Asia/Tokyo' });
    expect([iso(ticks.time), noteCounts(ticks)]).toEqual([['2024-03-15T14:30'], { 'option-not-needed': undefined }]);
    expect((await refusal(read('', { timeZone: 'Mars/Olympus' }))).code).toBe('bad-option');
  });
});

describe('when an imported bar is known', () => {
  it('is the end of its date, even for closing stamps', async () => {
    const days = ['2024-01-11', '2024-01-12', '2024-01-15'];
    const ends = ['2024-01-12T00:00', '2024-01-13T00:00', '2024-01-16T00:00'];
    expect(await knownAt(days)).toEqual(ends);
    expect(await knownAt(days, { barStamp: 'close' })).toEqual(ends);
    expect(await knownAt(days.slice(1))).toEqual(ends.slice(1));
    expect(await knownAt(['2024-01-11'], { timeZone: 'America/New_York' })).toEqual(['2024-01-12T05:00']);
  });

  it('waits out a 25-hour day', async () => {
    expect(
      (await knownAt(['2024-11-01', '2024-11-02', '2024-11-03', '2024-11-04'], { timeZone: 'America/New_York' }))[2],
    ).toBe('2024-11-04T05:00');
  });

  it('is the end of its week or month', async () => {
    expect(await knownAt(['2024-01-01', '2024-01-08', '2024-01-16', '2024-01-22', '2024-01-29'])).toEqual(
      ['2024-01-08', '2024-01-16', '2024-01-22', '2024-01-29', '2024-02-05'].map((day) => `${day}T00:00`),
    );
    expect(await knownAt(['2024-01', '2024-02', '2024-03'])).toEqual([
      '2024-02-01T00:00',
      '2024-03-01T00:00',
      '2024-04-01T00:00',
    ]);
  });

  it('is the end of its week, month or year, whatever the last row is', async () => {
    const weeks = await knownAt(['2024-01-01', '2024-01-08', '2024-01-15', '2024-01-22', '2024-01-23']);
    expect(weeks.slice(0, 3)).toEqual(['2024-01-08T00:00', '2024-01-15T00:00', '2024-01-22T00:00']);
    const months = await knownAt(['2024-01-01', '2024-02-01', '2024-03-01', '2024-04-01', '2024-04-02']);
    expect(months.slice(0, 3)).toEqual(['2024-02-01T00:00', '2024-03-01T00:00', '2024-04-01T00:00']);
    expect((await knownAt(['2022-01-01', '2023-01-01', '2024-01-01']))[2]).toBe('2025-01-01T00:00');
  });

  it('is the end of a coarser bar in the early part of a history', async () => {
    const hours = Array.from({ length: 30 }, (_, hour) => START + hour * 3_600_000);
    const minutes = Array.from({ length: 99 }, (_, minute) => START + (30 * 60 + minute) * 60_000);
    const stamps = iso([...hours, ...minutes]);
    expect((await knownAt(stamps)).slice(0, -1)).toEqual(stamps.slice(1));
  });

  it('is the next opening when many bars open in one minute', async () => {
    const stamps = ['00', '00', '01', '02', '02', '03', '09', '10'].map((minute) => `2024-01-15T10:${minute}`);
    expect((await knownAt(stamps))[5]).toBe('2024-01-15T10:09');
  });

  it('is the closing time that the file gives, in its zone and to the end of its last second', async () => {
    const closes = async (rows: string[], options?: ReadOptions) =>
      iso((await barsOf(`open_time,close_time,close\n${rows.map((row) => `${row},1`).join('\n')}`, options)).time);
    expect(await closes(['2024-01-15 09:30:00,2024-01-15 09:34:59'], { timeZone: 'America/New_York' })).toEqual([
      '2024-01-15T14:35',
    ]);
    expect(await closes(['2024-01-15,2024-01-15', '2024-01-16,2024-01-16'])).toEqual([
      '2024-01-16T00:00',
      '2024-01-17T00:00',
    ]);
  });

  it('is one bar after its stamp, across short bars and breaks', async () => {
    const clocks = ['15T09:30', '15T10:00', '15T11:00', '15T12:00', '16T09:30', '16T10:00', '16T11:00'].map(
      (clock) => `2024-01-${clock}`,
    );
    const closes = ['15T10:00', '15T11:00', '15T12:00', '15T13:00', '16T10:00', '16T11:00', '16T12:00'].map(
      (clock) => `2024-01-${clock}`,
    );
    expect(await knownAt(clocks)).toEqual(closes);
    expect(await knownAt(clocks, { barStamp: 'close' })).toEqual(clocks);
  });

  it('is the next opening when bars follow no clock', async () => {
    const stamps = ['00:07', '00:19', '03:02', '03:31', '09:00'].map((clock) => `2024-01-15T10:${clock}`);
    expect((await knownAt(stamps)).slice(0, 3)).toEqual(stamps.slice(1, 4));
  });

  it('follows each instrument’s own length', async () => {
    const { time } = await barsOf(
      'time,symbol,close\n2024-01-15T10:00,A,1\n2024-01-15T10:01,A,1\n2024-01-15T10:00,B,1\n2024-01-15T11:00,B,1',
    );
    expect(iso(time).map((stamp) => stamp.slice(11))).toEqual(['10:01', '11:00', '10:02', '12:00']);
  });

  it('is its stamp in layouts known to use the close', async () => {
    expect(iso((await barsOf('20240115 100100;2;3;1;2;9')).time)).toEqual(['2024-01-15T10:01']);
    expect(iso((await barsOf('date_time,close,cum_ticks\n2024-01-15 10:01:07,2,9')).time)).toEqual([
      '2024-01-15T10:01:07',
    ]);
  });

  it('is asked for when one bar cannot show it', async () => {
    expect((await refusal(knownAt(['2024-01-15T10:00']))).details.option).toBe('barDuration');
    expect(await knownAt(['2024-01-15T10:00'], { barDuration: '5m' })).toEqual(['2024-01-15T10:05']);
  });
});
