// Runs a strategy on trades from a WebSocket, and reconnects without losing or repeating any.
//
//   npx jiti examples/websocket-feed.ts                           a synthetic exchange on this machine
//   npx jiti examples/websocket-feed.ts STRATEGY ws://HOST/trades your own, sending { time, price, size } as JSON
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { sliceTable, type Ticks } from '@afml/core';
import { syntheticTicks } from '@afml/data';
import {
  DEMONSTRATION,
  freezeStrategy,
  Ledger,
  loadStrategy,
  runStudy,
  type Signal,
  type Strategy,
  type Tick,
} from '@afml/study';
import { WebSocket, WebSocketServer } from 'ws';

const NORMAL_CLOSURE = 1000;
const RECONNECTIONS = 5;

function parseTick(message: string): Tick | undefined {
  try {
    return { ...JSON.parse(message) };
  } catch {
    console.warn(`Not JSON: ${JSON.stringify(message.slice(0, 80))}`);
    return undefined;
  }
}

/** Follows a feed until its server closes it normally. */
export async function follow(strategy: Strategy, url: string, onSignal: (signal: Signal) => void): Promise<void> {
  let snapshot: Uint8Array | undefined;
  for (let attempt = 0; attempt <= RECONNECTIONS; attempt++) {
    // A stream resumed from a snapshot passes over the trades that an exchange sends again.
    const stream = strategy.stream({ snapshot });
    const socket = new WebSocket(url);
    socket.on('error', (error) => console.warn(error.message));
    socket.on('message', (message) => {
      const tick = parseTick(String(message));
      if (tick) stream.pushTick(tick).forEach(onSignal);
    });
    if ((await new Promise((resolve) => socket.on('close', resolve))) === NORMAL_CLOSURE) return;
    snapshot = stream.snapshot();
    await new Promise((resolve) => setTimeout(resolve, 100 * 2 ** attempt));
  }
  throw new Error(`Gave up on the feed after ${RECONNECTIONS} reconnections`);
}

/** An exchange that drops its first connection half-way, and then sends its last 100 trades again. */
export async function localExchange({ time, price, size, side }: Ticks): Promise<{ url: string; close(): void }> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const half = time.length >> 1;
  let connections = 0;
  server.on('connection', (socket) => {
    const [from, to] = connections++ === 0 ? [0, half] : [half - 100, time.length];
    for (let row = from; row < to; row++)
      socket.send(JSON.stringify({ time: time[row], price: price[row], size: size[row], side: side?.[row] }));
    socket.close(to === time.length ? NORMAL_CLOSURE : 1012);
  });
  await once(server, 'listening');
  return { url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

/** Researches the start of a synthetic market, and keeps the rest to arrive live. */
export async function demonstration(): Promise<{ strategy: Strategy; later: Ticks }> {
  const ticks = syntheticTicks({ ...DEMONSTRATION.synthetic, length: 70_000 });
  const run = await runStudy(
    {},
    { market: { ticks: sliceTable(ticks, 0, 60_000) }, ledger: new Ledger(), importance: false },
  );
  return { strategy: loadStrategy((await freezeStrategy(run)) as Uint8Array), later: sliceTable(ticks, 60_000) };
}

function printChanges(): (signal: Signal) => void {
  let held = 0;
  return ({ time, position }) => {
    if (position !== held) console.log(new Date(time).toISOString(), (held = position).toFixed(2));
  };
}

if (process.argv[1]?.endsWith('websocket-feed.ts')) {
  const [file, url] = process.argv.slice(2);
  if (file) {
    await follow(loadStrategy(readFileSync(file)), url, printChanges());
  } else {
    const { strategy, later } = await demonstration();
    const exchange = await localExchange(later);
    await follow(strategy, exchange.url, printChanges()).finally(exchange.close);
  }
}
