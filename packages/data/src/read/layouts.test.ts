import { describe, expect, it } from 'vitest';
import { barsOf, bytesOf, iso, noteCounts, read, refusal, START, ticksOf } from './fixtures/text.js';
import type { ReadOptions } from './options.js';
import { barsToPanel, marketPanel, panelToBars } from './panels.js';
import { inspectMarket, readColumns } from './parse.js';

const T = '2024-01-15T10:00';

describe('trades', () => {
  it.each([
    ['Binance spot', '501,42.5,3,127.5,1705312800000,True,True', -1],
    ['Binance aggregate', '501,42.5,3,900,901,1705312800000000,False,True', 1],
    ['Binance futures', 'id,price,qty,quote_qty,time,is_buyer_maker\n501,42.5,3,127.5,1705312800000,true', -1],
    ['Binance stream', 'e,E,s,t,p,q,T,m\ntrade,1705312800009,X,3000000000,42.5,3,1705312800000,false', 1],
    [
      'Tardis',
      'exchange,symbol,timestamp,local_timestamp,id,side,price,amount\nx,X,1705312800000000,1705312800900000,1,buy,42.5,3',
      1,
    ],
    ['Bybit', 'timestamp,symbol,side,size,price,tickDirection\n1705312800.0,X,Sell,3,42.5,MinusTick', -1],
    ['BitMEX', 'timestamp,symbol,side,size,price\n2024-01-15D10:00:00.000000000,X,Buy,3,42.5', 1],
    ['Bitfinex', 'ID,MTS,AMOUNT,PRICE\n1,1705312800000,-3,42.5', -1],
    ['Kraken', '1705312800,42.5,3,s,l', -1],
    ['Kraken from its API', '42.5,3,1705312800.0,b,m,', 1],
    ['Kraken with a type', 'timestamp,price,volume,type\n1705312800,42.5,3,sell', -1],
    ['Binance from its API', 'a,p,q,f,l,T,m,M\n9,42.5,3,1,1,1705312800000,False,True', 1],
    ['OKX', 'instrument_name,trade_id,side,price,size,created_time\nX,1,buy,42.5,3,1705312800000', 1],
    [
      'Coinbase, which gives the resting side',
      `type,maker_order_id,taker_order_id,side,size,price,product_id,time\nmatch,a,b,sell,3,42.5,X,${T}Z`,
      1,
    ],
    ['Alpaca', `t,x,p,s,c,i,z\n${T}Z,V,42.5,3,@,1,C`, undefined],
    ['NinjaTrader in seconds', '20240115 100000;42.5;42.4;42.5;3', undefined],
    ['bitcoincharts', '1705312800,42.5,3', undefined],
    ['Kibot', '01/15/2024,10:00:00,42.5,42.4,42.45,3', undefined],
    ['NinjaTrader', '20240115 100000 0000000;42.5;42.4;42.45;3', undefined],
    ['TAQ', 'DATE,TIME_M,EX,SYM_ROOT,SIZE,PRICE\n20240115,10:00:00.000000000,N,X,3,42.5', undefined],
    [
      'Databento',
      'ts_recv,ts_event,rtype,action,side,price,size\n1705312801000000000,1705312800000000000,0,T,A,42500000000,3',
      -1,
    ],
    ['pandas', ',time,price,size\n0,2024-01-15 05:00:00-05:00,42.5,3', undefined],
    ['R', '"time","price","size"\n"1","2024-01-15 10:00:00",42.5,3', undefined],
  ])('reads the layout of %s', async (_, text, side) => {
    const ticks = await ticksOf(text);
    expect([iso(ticks.time), ticks.price[0], ticks.size[0], ticks.side?.[0]]).toEqual([[T], 42.5, 3, side]);
  });

  it('keeps only the trades among book events', async () => {
    const ticks = await ticksOf(
      `ts_event,rtype,action,side,price,size\n${['A,B,9', 'T,B,10', 'F,A,10', 'C,A,11'].map((row) => `${T}Z,1,${row},1`).join('\n')}`,
    );
    expect([[...ticks.price], ticks.side?.[0], noteCounts(ticks)]).toEqual([[10], 1, { 'book-events': 3 }]);
  });

  it('reads sizes that are as large as epoch times', async () => {
    expect((await ticksOf('612345678,0.00001,251022334.00,2510.2,1705312800000,True,True')).size[0]).toBe(251022334);
    expect((await ticksOf('1705312800,0.00001,251022334')).size[0]).toBe(251022334);
  });

  it("scales Databento's small prices, and skips its undefined one", async () => {
    const rows = ['6712500', '9223372036854775807'].map((price) => `1705312800000000000,0,T,A,${price},3`);
    const ticks = await ticksOf(`ts_event,rtype,action,side,price,size\n${rows.join('\n')}`);
    expect([[...ticks.price], noteCounts(ticks)]).toEqual([[0.0067125], { 'no-price': 1 }]);
  });

  it('does not count the last trade again when MetaTrader changes a quote', async () => {
    const rows = ['101,3,1705312800100,56', '101,3,1705312800200,4', '100,1,1705312800300,88'];
    expect([...(await ticksOf(`last,volume,time_msc,flags\n${rows.join('\n')}`)).size]).toEqual([3, 1]);
  });

  it('refuses a side that the price keeps moving against, until it is named', async () => {
    const rows = Array.from({ length: 99 }, (_, row) => `${START + row},${row % 2 ? '10.5,sell' : '10,buy'}`);
    const text = `time,price,side\n${rows.join('\n')}`;
    expect((await refusal(read(text))).message).toContain('--columns makerSide=side');
    expect((await ticksOf(text, { columns: { makerSide: 'side' } })).side?.[1]).toBe(1);
    expect((await ticksOf(text, { columns: { side: 'side' } })).side?.[1]).toBe(-1);
  });

  it('does not guess which of 0 and 1 is a purchase', async () => {
    const ticks = await ticksOf(`time,price,size,side\n${T},1,1,0\n${T},2,1,1`);
    expect([ticks.side, ticks.notes?.[0].code]).toEqual([undefined, 'unknown-sides']);
  });

  it('does not shift the headings when rows have a cell more', async () => {
    const text = 'id,timestamp,price,volume\n1,1705312800000,42283.5,3,0';
    expect((await refusal(read(text))).message).toContain('5 cells, and the header has 4');
  });

  it('refuses options that it would not use', async () => {
    const unused = async (options: ReadOptions) => (await refusal(read(`time,a,b\n${T},1,2`, options))).details.option;
    expect(await unused({ columns: { price: 'a', volume: 'b' } })).toBe('columns.volume');
    expect(await unused({ columns: { close: 'a' }, barStamp: 'close', barDuration: '1m' })).toBe('barDuration');
  });

  it('refuses a file of book updates', async () => {
    expect(
      (await refusal(read('timestamp,is_snapshot,side,price,amount\n1705312800000000,true,bid,1,2'))).message,
    ).toContain('not trades');
  });

  it('separates instruments by symbol, and counts no disorder between them', async () => {
    const ticks = await ticksOf(
      `time,symbol,price,size\n${T}:05,B,1,1\n${T}:06,B,2,1\n${T}:01,Cafe\u0301,3,1\n${T}:02,Caf\u00e9,4,1`,
    );
    expect([ticks.instruments, [...(ticks.instrument ?? [])], [...ticks.price], ticks.notes]).toEqual([
      ['Caf\u00e9', 'B'],
      [0, 0, 1, 1],
      [3, 4, 1, 2],
      [],
    ]);
  });

  it('points out symbols that differ only in case', async () => {
    expect(noteCounts(await ticksOf(`time,symbol,price,size\n${T},BCpC,1,1\n${T},BCPC,2,1`))).toHaveProperty(
      'similar-symbols',
    );
  });

  it('keeps the rows that a vendor flags, and counts them', async () => {
    const ticks = await ticksOf(`time,price,size,suspicious\n${T},1,1,0\n${T},2,1,1`);
    expect([Object.keys(ticks), noteCounts(ticks)]).toEqual([['time', 'price', 'size', 'notes'], { 'vendor-flag': 1 }]);
  });

  it('does not guess the aggressor from bid and ask', async () => {
    const ticks = await ticksOf(`time,price,size,side\n${T},1,1,bid\n${T},2,1,ask`);
    expect([ticks.side, ticks.notes?.[0].code]).toEqual([undefined, 'unknown-sides']);
  });

  it('takes columns by name or position, and a price scale', async () => {
    const ticks = await ticksOf(`a,b,c,side\n${T},3,4257,buy`, {
      columns: { time: 'A', size: 2, price: 'c', makerSide: 'side' },
      priceScale: 0.01,
    });
    expect([ticks.price[0], ticks.size[0], ticks.side?.[0]]).toEqual([42.57, 3, -1]);
    expect((await refusal(read(`time,price\n${T},1`, { columns: { price: 'prize' } }))).message).toContain(
      'Did you mean "price"',
    );
  });
});

describe('quotes', () => {
  it.each([
    ['HistData', '20240115 100000000,1.25,1.265625,0'],
    ['Kibot', '01/15/2024,10:00:00,1.25,1.265625'],
    ['MetaTrader from Python', 'bid,ask,last,volume,time_msc,flags\n1.25,1.265625,1.25,0,1705312800000,6'],
    ['an ask before its bid', '2024.01.15 10:00:00.000,1.265625,1.25,0.9,4.5'],
    ['Binance', 'update_id,best_bid_price,best_ask_price,transaction_time\n7,1.25,1.265625,1705312800000'],
    ['Interactive Brokers', `time,priceBid,priceAsk,sizeBid,sizeAsk\n${T}Z,1.25,1.265625,100,200`],
    [
      "Databento's intervals",
      `ts_recv,ts_event,rtype,side,price,size,bid_px_00,ask_px_00\n${T}Z,2024-01-15T09:58Z,196,B,1.2,2,1.25,1.265625`,
    ],
    ['TrueFX', 'EUR/USD,20240115 10:00:00.000,1.25,1.265625'],
    ['Dukascopy', 'Local time,Ask,Bid,AskVolume,BidVolume\n15.01.2024 12:00:00.000 GMT+0200,1.265625,1.25,1,1'],
    ['JForex', 'Time (EET),Ask,Bid\n2024.01.15 12:00:00.000,1.265625,1.25'],
  ])('reads %s at the midpoint, with the spread', async (_, text) => {
    const ticks = await ticksOf(text);
    expect([(await read(text)).kind, iso(ticks.time), ticks.price[0], ticks.spread?.[0]]).toEqual([
      'quotes',
      [T],
      1.2578125,
      0.015625,
    ]);
  });

  it('does not guess which two of three prices are the quote', async () => {
    expect((await refusal(read(`${T},1.26,1.25,1.27\n${T},1.25,1.25,1.27`))).details.option).toBe('columns');
  });

  it("carries forward the side that MetaTrader's ticks leave out", async () => {
    const rows = ['10\t\t', '10\t12\t', '\t14\t', '12\t\t'].map(
      (row, at) => `2024.01.15\t10:00:0${at}.000\t${row}\t\t6`,
    );
    expect([
      ...(await ticksOf(`<DATE>\t<TIME>\t<BID>\t<ASK>\t<LAST>\t<VOLUME>\t<FLAGS>\n${rows.join('\n')}`)).price,
    ]).toEqual([11, 12, 13]);
  });
});

describe('bars', () => {
  it.each([
    ['Yahoo', 'Date,Open,High,Low,Close,Adj Close,Volume\n2024-01-15,2000,2400,1800,2201,1100.5,1500'],
    ['yfinance', 'Price,Close,High,Low,Open,Volume\nTicker,X,X,X,X,X\nDate,,,,,\n2024-01-15,1100.5,1200,900,1000,1500'],
    ['Nasdaq', 'Date, Close/Last, Volume, Open, High, Low\r\n01/15/2024, $1100.5, 1500, $1000, $1200, $900\r\n'],
    [
      'Investing.com',
      '\ufeff"Date","Price","Open","High","Low","Vol.","Change %"\n"Jan 15, 2024","1,100.5","1,000.0","1,200.0","900.0","1.50K","-1%"',
    ],
    [
      'Stooq',
      '<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>\nX,D,20240115,000000,1000,1200,900,1100.5,1500',
    ],
    ['Stooq in Polish', 'Data,Otwarcie,Najwyższy,Najniższy,Zamknięcie,Wolumen\n2024-01-15,1000,1200,900,1100.5,1500'],
    ['Ariva', 'Datum;Erster;Hoch;Tief;Schlusskurs;Volumen\n15.01.2024;1.000,00;1.200,00;900,00;1.100,50;1.500\n\n\n'],
    [
      'CryptoDataDownload',
      'https://example.com\nUnix,Date,Symbol,Open,High,Low,Close,Volume USDT,Volume BTC\n1705276800000,2024-01-15,X,1000,1200,900,1100.5,9,1500',
    ],
    [
      'Barchart',
      'Time,Open,High,Low,Last,Change,Volume\n01/15/2024,1000,1200,900,1100.5,1,1500\n"Downloaded from Barchart.com as of 01-16-2024"',
    ],
    ['Coinbase', '1705276800,900,1200,1000,1100.5,1500'],
    ['Kraken from its API', '1705276800,1000,1200,900,1100.5,1050,1500,9'],
    ['a database', 'date,open,high,low,close,volume,created_at\n2024-01-15,1000,1200,900,1100.5,1500,2024-06-01 12:00'],
    ['MetaStock', 'X,202401150000,1000,1200,900,1100.5,1500'],
    ['quantmod', '"","X.Open","X.High","X.Low","X.Close","X.Volume"\n"2024-01-15",1000,1200,900,1100.5,1500'],
    ['older yfinance', ',Close,High,Low,Open,Volume\n,X,X,X,X,X\nDate,,,,,\n2024-01-15,1100.5,1200,900,1000,1500'],
    ['MetaTrader 4', '2024.01.15,00:00,1000,1200,900,1100.5,1500'],
    ['Binance klines', '1705276800000,1000,1200,900,1100.5,1500,1705363199999,9,9,9,9,0'],
    [
      'futures settlements',
      'Date,Open,High,Low,Last,Settle,Volume\n2024-01-16,1,1,1,1,0,0\n2024-01-15,1000,1200,900,1099,1100.5,1500',
    ],
  ])('reads the layout of %s', async (_, text) => {
    const bars = await barsOf(
      text,
      text.includes('Adj') || text.includes('1705363199999') ? {} : { barDuration: '1d' },
    );
    expect(
      [iso(bars.time), bars.open, bars.high, bars.low, bars.close, bars.volume].map((column) => [...(column ?? [])]),
    ).toEqual([['2024-01-16T00:00'], [1000], [1200], [900], [1100.5], [1500]]);
  });

  it('distrusts an adjusted close that misses a listed dividend, unless told to use it', async () => {
    const text = (adjusted: number) =>
      `Date,Close,Adj Close,Dividends\n2024-01-15,100,${adjusted},0\n2024-01-16,98,49,2`;
    expect([...(await barsOf(text(49))).close]).toEqual([49, 49]);
    expect([...(await barsOf(text(50))).close]).toEqual([100, 98]);
    expect([...(await barsOf(text(50), { adjusted: true })).close]).toEqual([50, 49]);
    expect([...(await barsOf(text(49), { adjusted: false })).close]).toEqual([100, 98]);
  });

  it('fills a missing range and volume, with notes', async () => {
    const bars = await barsOf('Date,Open,High,Low,Close,Volume\n2024-01-15,0,0,0,5,\n2024-01-16,4,,,5,7');
    expect([bars.open, bars.high, bars.low, bars.volume].map((column) => [...(column ?? [])])).toEqual([
      [5, 4],
      [5, 5],
      [5, 4],
      [0, 7],
    ]);
    expect(noteCounts(bars)).toEqual({ 'no-range': 2, 'no-volume': 1 });
  });

  it("takes Interactive Brokers' volume of -1 for none", async () => {
    expect((await barsOf('date,close,volume,barCount\n2024-01-15,1.1,-1.0,-1')).volume).toBeUndefined();
  });

  it('mends a high that lies below its low, with a note', async () => {
    const bars = await barsOf('Date,Open,High,Low,Close\n2024-01-15,53,56,61,53\n2024-01-16,4,6,3,5');
    expect([[...bars.high], [...bars.low], noteCounts(bars)]).toEqual([[61, 6], [53, 3], { 'inverted-range': 1 }]);
  });

  it('points out a jump like a split, and no other', async () => {
    const notes = async (close: number) =>
      (await read(`Date,Close\n2024-01-15,400\n2024-01-16,${close}`)).notes.map(({ message }) => message);
    expect(await notes(101)).toEqual([expect.stringContaining('4-for-1')]);
    expect(await notes(4010)).toEqual([expect.stringContaining('1-for-10')]);
    expect(await notes(300)).toEqual([]);
  });

  it('points out bars that share a time', async () => {
    expect(noteCounts(await barsOf('Date,Firm,Close\n2024-01-15,A,9\n2024-01-15,B,10'))).toEqual({
      'repeated-bars': 1,
    });
  });

  it('refuses to mix the bars of instruments whose column it does not know', async () => {
    const rows = [15, 16, 17, 18].flatMap((day) => [...'ABC'].map((firm) => `2024-01-${day},${firm},10`));
    const text = `Date,Firm,Close\n${rows.join('\n')}`;
    expect((await refusal(read(text))).details.option).toBe('columns.symbol');
    expect((await barsOf(text, { columns: { symbol: 'Firm' } })).instruments).toEqual([...'ABC']);
    expect((await barsOf(text, { columns: { symbol: null } })).close).toHaveLength(12);
  });

  it('reads tickers side by side as instruments', async () => {
    const bars = await barsOf(
      'Price,Close,Close,Volume,Volume\nTicker,A,B,A,B\nDate,,,,\n2024-01-15,1,,5,\n2024-01-16,1.1,3,6,7',
    );
    expect([bars.instruments, [...bars.close], [...(bars.volume ?? [])]]).toEqual([
      ['A', 'B'],
      [1, 1.1, 3],
      [5, 6, 7],
    ]);
  });
});

describe('panels', () => {
  const wide = 'Date,A,B\n2024-01-15,1,\n2024-01-16,1.1,3\n';

  it('gives the same panel from the wide and the long form', async () => {
    const panel = marketPanel(await read(wide));
    expect(panel.prices.toRows()).toEqual([
      [1, NaN],
      [1.1, 3],
    ]);
    expect(marketPanel(await read('date,ticker,price\n2024-01-15,A,1\n2024-01-16,A,1.1\n2024-01-16,B,3'))).toEqual(
      panel,
    );
    expect(barsToPanel(panelToBars(panel))).toEqual(panel);
  });

  it.each([
    [['T', 'C', 'V']],
    [['PX', 'LOW', 'AAPL', 'IBM', 'GE']],
    [['COIN', 'OPEN']],
    [['7203', '6758']],
    [[...'OHLC', 'AA', 'BA', 'GE', 'KO', 'MO', 'PG']],
  ])('takes %j for tickers', async (names) => {
    const row = names.map(() => 1.5).join();
    for (const index of ['Date', '']) {
      expect(marketPanel(await read(`${index},${names}\n2024-01-15,${row}\n2024-01-16,${row}`)).prices.names).toEqual(
        names,
      );
    }
  });

  it('refuses two columns of one name', async () => {
    expect((await refusal(read('Date,A,A\n2024-01-15,1,2'))).message).toContain('Two columns are named "A"');
  });
});

it("reads a user's own columns, with a date known when its day ends", async () => {
  const text = bytesOf('date,comment,call,return\n2024-01-15,up,1,1.5%\n2024-01-16,down,-1,\n');
  const { time, columns } = await readColumns(text);
  expect([iso(time), columns.names, columns.toRows()]).toEqual([
    ['2024-01-16T00:00', '2024-01-17T00:00'],
    ['call', 'return'],
    [
      [1, 0.015],
      [-1, NaN],
    ],
  ]);
  expect((await readColumns(text, { names: ['call'] })).columns.names).toEqual(['call']);
  expect(iso((await readColumns(bytesOf(`time,x\n${T},1`))).time)).toEqual([T]);
});

it('summarises a file by its own stamps, to the nanosecond', async () => {
  const summary = await inspectMarket(
    bytesOf('time,close,volume\n2024-01-15T10:01:00.000000001Z,2,5\n2024-01-15T10:00:00.999999999Z,1,4'),
  );
  expect(summary).toMatchObject({
    kind: 'bars',
    rows: 2,
    firstTime: '2024-01-15T10:00:00.999999999Z',
    lastTime: '2024-01-15T10:01:00.000000001Z',
    firstPrice: 1,
    lastPrice: 2,
    volume: 9,
  });
});

describe('ticks with a column of labels under an unknown heading', () => {
  const file = (rowOf) =>
    `time,price,size,book\n${Array.from({ length: 40 }, (_, row) => rowOf(row))
      .map(([second, price, label]) => `${START + 1000 * second},${price},1,${label}`)
      .join('\n')}\n`;
  const interleaved = file((row) => [row, row % 2 ? 50.5 : 200.5, row % 2 ? 'KO' : 'IBM']);

  it('are refused if the labels trade side by side at different prices, in turn or in blocks', async () => {
    for (const text of [interleaved, file((row) => [row % 20, row < 20 ? 50.5 : 200.5, row < 20 ? 'KO' : 'IBM'])])
      expect((await refusal(read(text))).message).toMatch(/"KO" and "IBM".*symbol=book/);
  });

  it('are read as the user says', async () => {
    expect((await ticksOf(interleaved, { columns: { symbol: 'book' } })).instruments).toEqual(['IBM', 'KO']);
    expect((await ticksOf(interleaved, { columns: { symbol: null } })).price).toHaveLength(40);
  });

  it('are one instrument if the labels are venues or sessions', async () => {
    const venues = file((row) => [row, row % 2 ? 50.5 : 50.6, row % 2 ? 'NYSE' : 'ARCA']);
    const sessions = file((row) => [row, row < 20 ? 50.5 : 55.5, row < 20 ? 'early' : 'late']);
    for (const text of [venues, sessions]) expect((await ticksOf(text)).instrument).toBeUndefined();
  });
});
