import { errorFromRecord, executorOf, isAfmlError, runTasks, throwIfCancelled } from '@afml/core';
import type { DateOrder } from '../cells/dates.js';
import { DAY_OR_MONTH, provenOrder } from '../cells/time-format.js';
import { located, noRows } from '../errors.js';
import { detectLayout, timeColumnOf } from '../layout/detect.js';
import type { Layout, Request } from '../layout/layout.js';
import { readLimits } from '../limits.js';
import type { Block } from '../row-reader.js';
import { BLOCK_BYTES, lineBlocks, lineRanges, pieceEnd } from '../text/blocks.js';
import { readHead, type TextHead } from '../text/head.js';
import { lineTooLong, type ParsedBlock, parseTextTask, type TextInput, type TextTask } from '../text/parse-block.js';
import { decodeLines, forEachRecord } from '../text/records.js';
import { type ByteFile, type FileRange, type Host, type RandomAccess, resume } from './byte-file.js';
import type { OpenTable } from './open.js';

const BYTES_PER_MS = 150_000;
const BLOCKS_PER_WORKER = 2;

/** Reads on, keeping the blocks, until a date shows whether days or months come first. */
async function searchDateOrder(
  head: TextHead,
  column: number,
  taken: Uint8Array[],
  rest: AsyncIterator<Uint8Array>,
): Promise<DateOrder | undefined> {
  let order: DateOrder | undefined;
  for (let size = 0, at = 0; !order && size < readLimits.dateSearchBytes; size += taken[at++].length) {
    if (at === taken.length) {
      const next = await rest.next();
      if (next.done) break;
      taken.push(next.value);
    }
    let previous = '';
    forEachRecord(decodeLines(taken[at]), head.dialect, (cells) => {
      const date = cells[column]?.slice(0, 12);
      if (date !== previous) order ??= provenOrder(date);
      previous = date;
    });
  }
  return order;
}

interface Pieces<Source> {
  task: TextTask<Source>;
  sources: AsyncIterable<Source>;
  sizeOf(source: Source): number;
}

async function* rangesOf(path: string, random: RandomAccess): AsyncGenerator<FileRange> {
  for await (const range of lineRanges(random)) yield { ...range, path };
}

async function* parseBlocks<Source>(
  { task, sources, sizeOf }: Pieces<Source>,
  layout: Layout,
  head: TextHead,
  size: number,
  host: Host,
): AsyncGenerator<Block> {
  const { executor, signal } = host.run;
  const waveLength = BLOCKS_PER_WORKER * executorOf(host.run).workers;
  const waves: Promise<ParsedBlock[]>[] = [];
  let inputs: TextInput<Source>[] = [];
  let seen = 0;
  let linesBefore = 0;

  const launch = (): void => {
    const work = {
      shared: { layout, dialect: head.dialect },
      inputs,
      estimatedMs: Math.max(size, seen) / BYTES_PER_MS,
    };
    const wave = runTasks(task, work, { executor, signal });
    // An earlier wave may fail first, and then nobody awaits this one.
    wave.catch(() => {});
    waves.push(wave);
    inputs = [];
  };
  async function* collect(keep: number): AsyncGenerator<Block> {
    for (const wave of waves.splice(0, Math.max(0, waves.length - keep))) {
      for (const parsed of await wave) {
        if ('failure' in parsed)
          throw located(errorFromRecord(parsed.failure), { line: linesBefore + parsed.line + 1 });
        linesBefore += parsed.lines;
        yield parsed.block;
      }
    }
  }

  for await (const source of sources) {
    throwIfCancelled(signal);
    inputs.push({ source, skipLines: seen === 0 ? head.skipLines : 0 });
    seen += sizeOf(source);
    if (inputs.length < waveLength) continue;
    launch();
    // One wave stays queued, so that the workers are busy while the next is read.
    yield* collect(1);
  }
  launch();
  yield* collect(0);
}

export async function openText(file: ByteFile, request: Request, host: Host): Promise<OpenTable> {
  const rest = lineBlocks(file.chunks);
  try {
    const first = await rest.next();
    const text = first.done ? '' : decodeLines(first.value);
    if (!first.done && pieceEnd(first.value, 0, BLOCK_BYTES) < 0) throw located(lineTooLong(), { line: 1 });
    const head = readHead(text);
    if (first.done || !head) throw noRows();
    const taken = [first.value];
    let layout: Layout;
    try {
      layout = detectLayout(head.sample, request);
    } catch (error) {
      const undecided = isAfmlError(error) && error.details.value === DAY_OR_MONTH;
      const dateFormat =
        undecided && (await searchDateOrder(head, timeColumnOf(head.sample, request.settings), taken, rest));
      if (!dateFormat) throw error;
      layout = detectLayout(head.sample, { ...request, settings: { ...request.settings, dateFormat } });
    }
    const { name, random, rangeTask } = file;
    const size = random?.size ?? 0;
    if (rangeTask && random) {
      const ranges: Pieces<FileRange> = {
        task: rangeTask,
        sources: rangesOf(name, random),
        sizeOf: ({ start, end }) => end - start,
      };
      return { layout, blocks: parseBlocks(ranges, layout, head, size, host) };
    }
    const blocks: Pieces<Uint8Array> = {
      task: parseTextTask,
      sources: resume(taken, rest),
      sizeOf: ({ length }) => length,
    };
    return { layout, blocks: parseBlocks(blocks, layout, head, size, host) };
  } catch (error) {
    await rest.return(undefined);
    throw error;
  }
}
