import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fileError, refuseUnwritable, writeFileAtomic, writeFilesAtomic } from './files.js';

test('when one file cannot be written, none is replaced and nothing is left behind', () => {
  const folder = mkdtempSync(join(tmpdir(), 'afml-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = join(folder, 'first');
  writeFileAtomic(first, 'old');
  expect(() => writeFilesAtomic({ [first]: 'new', [join(first, 'inside')]: 'x' })).toThrow('is a file, not a folder');
  expect(readFileSync(first, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['first']);
});

test('a folder that cannot be written is refused beforehand, and the check creates nothing', () => {
  const folder = mkdtempSync(join(tmpdir(), 'afml-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileAtomic(join(folder, 'file'), 'x');
  refuseUnwritable(join(folder, 'new', 'deeper'));
  expect(() => refuseUnwritable(join(folder, 'file', 'inside'))).toThrow('is a file, not a folder');
  expect(readdirSync(folder)).toEqual(['file']);
});

test('a folder that could not be made is not called missing', () => {
  expect(fileError('write', 'a/b', { code: 'ENOENT', syscall: 'mkdir' }).message).toContain('folder cannot be made');
});
