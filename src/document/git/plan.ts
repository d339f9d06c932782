import {
  attributesPath,
  driver,
  drivers,
  formerWorkflows,
  hookLine,
  isNewer,
  localProgram,
  localRunner,
  runner,
  sharedProgram,
  stamped,
  versionOf,
  workflow,
  workflowPath,
} from './scripts';

/** The working tree, which is committed, or the git folder, which stays in this clone. */
export type Area = 'tree' | 'git';

/** A clone, as whoever sets it up can see it. */
export interface Clone {
  /** Undefined if there is no such file. */
  read(area: Area, path: string): Promise<Uint8Array | undefined>;
  setting(key: string): Promise<string | undefined>;
}

/** The Fifth that is doing the setting up. */
export interface Installation {
  version: string;
  /** The text of the command line's one file. */
  program: string;
  /** The path of something that runs JavaScript as Node does. */
  runtime: string;
}

export interface FileWrite {
  area: Area;
  path: string;
  content: Uint8Array;
  /** It is a new file, and git will run it only if it is executable. */
  executable?: boolean;
}

export interface SetupStep {
  name:
    'attributes' | (typeof driverSteps | typeof hookSteps)[number]['name'] | 'program' | 'workflow' | 'shared-program';
  /** What it will do, or why there is nothing for it to do. */
  says: string;
  files?: FileWrite[];
  setting?: { key: string; value: string };
}

export function isPending({ files, setting }: SetupStep): boolean {
  return Boolean(files?.length || setting);
}

const byteOrderMarkLength = 3;
const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const textIn = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);

/** Works on bytes, so that the rest of someone's file stays as it is whatever its encoding. */
function withLines(bytes: Uint8Array, at: number, lines: string[]): Uint8Array {
  if (!lines.length) return bytes;
  const ending = textIn(bytes).includes('\r\n') ? '\r\n' : '\n';
  const added = (at > 0 && bytes[at - 1] !== 10 ? ending : '') + lines.join(ending) + ending;
  return new Uint8Array([...bytes.subarray(0, at), ...bytesOf(added), ...bytes.subarray(at)]);
}

export function namesDriver(attributes: Uint8Array | undefined): boolean {
  return /^[^#\n]*\smerge=fifth(\s|$)/m.test(textIn(attributes));
}

function attributesStep(bytes: Uint8Array = new Uint8Array()): SetupStep {
  const name = 'attributes';
  const lines = textIn(bytes)
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const attributesOf = (pattern: string): string[] => lines.flatMap(([own, ...rest]) => (own === pattern ? rest : []));
  const mergeOf = (pattern: string): string | undefined =>
    attributesOf(pattern).findLast((each) => /^[-!]?merge(=|$)/.test(each));
  const missing = (patterns: string[], driverName: string): string[] =>
    patterns.filter((pattern) => !mergeOf(pattern)).map((pattern) => `${pattern} merge=${driverName}`);
  const [sagas, logs] = [
    ['*.fifth.yaml', '*.fifth.yml'],
    ['*.md', '*.markdown'],
  ];
  // A later line wins, so these go first: the group's own rule for one markdown file still holds.
  const first = missing(logs, drivers.log);
  const last = [
    ...missing(sagas, drivers.saga),
    ...(attributesOf(sharedProgram).length ? [] : [`${sharedProgram} -text -diff linguist-generated`]),
    ...missing([sharedProgram], drivers.copy),
  ];
  const noteOn = (patterns: string[], driverName: string): string => {
    const ours = `merge=${driverName}`;
    const foreign = patterns.find((pattern) => (mergeOf(pattern) ?? ours) !== ours);
    return foreign ? ` Your own "merge" for ${foreign} is kept; make it "${ours}" for Fifth to merge them.` : '';
  };
  const note = noteOn(sagas, drivers.saga) + noteOn(logs, drivers.log);
  const added = [...first, ...last];
  if (!added.length) return { name, says: `Keep ${attributesPath} as it is.${note}` };
  const top = bytes[0] === 0xef ? byteOrderMarkLength : 0;
  return {
    name,
    says: `Add to ${attributesPath}: ${added.map((line) => `"${line}"`).join(', ')}.${note}`,
    files: [
      { area: 'tree', path: attributesPath, content: withLines(withLines(bytes, bytes.length, last), top, first) },
    ],
  };
}

const driverSteps = [
  { name: 'driver', key: `merge.${drivers.saga}.driver`, purpose: 'Fifth merges sagas' },
  { name: 'log-driver', key: `merge.${drivers.log}.driver`, purpose: 'Fifth merges logs' },
  { name: 'copy-driver', key: `merge.${drivers.copy}.driver`, purpose: `a merge keeps the newer ${sharedProgram}` },
] as const;

async function driverStep(clone: Clone, { name, key, purpose }: (typeof driverSteps)[number]): Promise<SetupStep> {
  if (await clone.setting(key)) return { name, says: `Keep the merge driver that ${key} already names.` };
  return { name, says: `Set ${key} in this clone, so that ${purpose}.`, setting: { key, value: driver } };
}

/** Git runs no driver where one side changed a saga and the other its bundle, and no pre-commit hook for a merge. */
const hookSteps = [
  { name: 'hook', hook: 'pre-commit', when: 'before each commit' },
  { name: 'merge-hook', hook: 'pre-merge-commit', when: 'before a merge is committed' },
] as const;

async function hookStep(clone: Clone, { name, hook, when }: (typeof hookSteps)[number]): Promise<SetupStep> {
  const path = `hooks/${hook}`;
  const [bytes, hooksFolder] = [await clone.read('git', path), await clone.setting('core.hooksPath')];
  const byHand = `To check sagas ${when}, have your ${hook} hook run: ${hookLine}`;
  const purpose = `checks sagas ${when}`;
  if (hooksFolder) return { name, says: `Keep your hooks in ${hooksFolder} (core.hooksPath) as they are. ${byHand}` };
  if (!bytes) {
    const files: FileWrite[] = [{ area: 'git', path, content: bytesOf(`#!/bin/sh\n${hookLine}\n`), executable: true }];
    return { name, says: `Add a ${hook} hook that ${purpose}.`, files };
  }
  const text = textIn(bytes);
  if (text.includes(localRunner)) return { name, says: `Keep the ${hook} hook, which ${purpose}.` };
  if (!/^#!.*[ /](ba|da|z|k)?sh\b/.test(text))
    return { name, says: `Keep your ${hook} hook as it is, because it is not a shell script. ${byHand}` };
  // At the top, as the hook may leave by "exit" or "exec" before its last line.
  const content = withLines(bytes, bytes.indexOf(10) + 1 || bytes.length, [hookLine]);
  const says = `Add one line to your ${hook} hook, which ${purpose}. The rest of it is kept.`;
  return { name, says, files: [{ area: 'git', path, content }] };
}

function workflowStep(bytes: Uint8Array | undefined): SetupStep {
  const name = 'workflow';
  const text = textIn(bytes);
  // Git for Windows checks it out with other line endings, which is no edit.
  if (bytes && !formerWorkflows.includes(text.replaceAll('\r\n', '\n')))
    return { name, says: `Keep ${workflowPath} as it is.` };
  const content = bytesOf(text.includes('\r\n') ? workflow.replaceAll('\n', '\r\n') : workflow);
  const says = bytes
    ? `Update ${workflowPath}, which an earlier Fifth wrote and nobody has edited, as GitHub is retiring what it runs on.`
    : `Add ${workflowPath}, so that GitHub checks each push.`;
  return { name, says, files: [{ area: 'tree', path: workflowPath, content }] };
}

async function outdated(clone: Clone, area: Area, path: string, text: string, version: string): Promise<FileWrite[]> {
  const current = textIn(await clone.read(area, path));
  const isForeign = area === 'tree' && current !== '' && !versionOf(current);
  return current === text || isForeign || isNewer(current, version) ? [] : [{ area, path, content: bytesOf(text) }];
}

/** What setting up would do to a clone. It replaces only Fifth's own copies, and doing it twice changes nothing. */
export async function planSetup(clone: Clone, { version, program, runtime }: Installation): Promise<SetupStep[]> {
  const copy = stamped(program, version);
  const local = [
    ...(await outdated(clone, 'git', localProgram, copy, version)),
    ...(await outdated(clone, 'git', localRunner, runner(runtime), version)),
  ];
  const shared = await outdated(clone, 'tree', sharedProgram, copy, version);
  return [
    attributesStep(await clone.read('tree', attributesPath)),
    {
      name: 'program',
      says: local.length
        ? `Copy Fifth ${version} into the git folder (.git/fifth), for git to run.`
        : 'Keep the copy of Fifth in the git folder.',
      files: local,
    },
    ...(await Promise.all(driverSteps.map((step) => driverStep(clone, step)))),
    ...(await Promise.all(hookSteps.map((step) => hookStep(clone, step)))),
    workflowStep(await clone.read('tree', workflowPath)),
    {
      name: 'shared-program',
      says: shared.length
        ? `Copy Fifth ${version} to ${sharedProgram} (${Math.ceil(copy.length / 1024)} KB), for the workflow and for other clones.`
        : `Keep ${sharedProgram}.`,
      files: shared,
    },
  ];
}

/** What an update does unasked in a clone that is set up: nothing that is committed, or that was taken out by hand. */
export function unaskedSteps(steps: SetupStep[]): SetupStep[] {
  const pending = steps.filter(isPending);
  const isInPlace = (name: SetupStep['name']): boolean => !pending.some((step) => step.name === name);
  return pending.filter(
    ({ name }) =>
      name === 'program' ||
      ((name === 'log-driver' || name === 'copy-driver') && isInPlace('driver')) ||
      (name === 'merge-hook' && isInPlace('hook')),
  );
}

/** The files that a setup leaves to be committed. */
export function toCommit(steps: SetupStep[]): string[] {
  return steps.flatMap(({ files = [] }) => files.filter(({ area }) => area === 'tree').map(({ path }) => path));
}
