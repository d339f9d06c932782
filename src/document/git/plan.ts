import {
  attributesPath,
  driver,
  driverKey,
  hookLine,
  hookPath,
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
  name: 'attributes' | 'driver' | 'program' | 'hook' | 'workflow' | 'shared-program';
  /** What it will do, or why there is nothing for it to do. */
  says: string;
  files?: FileWrite[];
  setting?: { key: string; value: string };
}

export function isPending({ files, setting }: SetupStep): boolean {
  return Boolean(files?.length || setting);
}

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const textIn = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);

/** Works on bytes, so that the rest of someone's file stays as it is whatever its encoding. */
function withLines(bytes: Uint8Array, at: number, lines: string[]): Uint8Array {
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
  const sets = (pattern: string, attribute: RegExp): boolean =>
    lines.some(([own, ...attributes]) => own === pattern && attributes.some((each) => attribute.test(each)));
  const patterns = ['*.fifth.yaml', '*.fifth.yml'];
  const added = [
    ...patterns.filter((pattern) => !sets(pattern, /^[-!]?merge(=|$)/)).map((pattern) => `${pattern} merge=fifth`),
    ...(sets(sharedProgram, /./) ? [] : [`${sharedProgram} -text -diff linguist-generated`]),
  ];
  const foreign = patterns.find((pattern) => sets(pattern, /^[-!]?merge(=(?!fifth$)|$)/));
  const note = foreign
    ? ` Your own "merge" for ${foreign} is kept; make it "merge=fifth" for Fifth to merge them.`
    : '';
  if (!added.length) return { name, says: `Keep ${attributesPath} as it is.${note}` };
  return {
    name,
    says: `Add to ${attributesPath}: ${added.map((line) => `"${line}"`).join(', ')}.${note}`,
    files: [{ area: 'tree', path: attributesPath, content: withLines(bytes, bytes.length, added) }],
  };
}

function driverStep(current: string | undefined): SetupStep {
  const name = 'driver';
  if (current) return { name, says: `Keep the merge driver that ${driverKey} already names.` };
  const says = `Set ${driverKey} in this clone, so that Fifth merges sagas.`;
  return { name, says, setting: { key: driverKey, value: driver } };
}

function hookStep(bytes: Uint8Array | undefined, hooksFolder: string | undefined): SetupStep {
  const name = 'hook';
  const byHand = `To check sagas before each commit, have your hook run: ${hookLine}`;
  const purpose = 'checks sagas before each commit';
  if (hooksFolder) return { name, says: `Keep your hooks in ${hooksFolder} (core.hooksPath) as they are. ${byHand}` };
  if (!bytes) {
    const content = bytesOf(`#!/bin/sh\n${hookLine}\n`);
    const files: FileWrite[] = [{ area: 'git', path: hookPath, content, executable: true }];
    return { name, says: `Add a pre-commit hook that ${purpose}.`, files };
  }
  const text = textIn(bytes);
  if (text.includes(localRunner)) return { name, says: `Keep the pre-commit hook, which ${purpose}.` };
  if (!/^#!.*[ /](ba|da|z|k)?sh\b/.test(text))
    return { name, says: `Keep your pre-commit hook as it is, because it is not a shell script. ${byHand}` };
  // At the top, as the hook may leave by "exit" or "exec" before its last line.
  const content = withLines(bytes, bytes.indexOf(10) + 1 || bytes.length, [hookLine]);
  const says = `Add one line to your pre-commit hook, which ${purpose}. The rest of it is kept.`;
  return { name, says, files: [{ area: 'git', path: hookPath, content }] };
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
  const hasWorkflow = await clone.read('tree', workflowPath);
  return [
    attributesStep(await clone.read('tree', attributesPath)),
    {
      name: 'program',
      says: local.length
        ? `Copy Fifth ${version} into the git folder (.git/fifth), for git to run.`
        : 'Keep the copy of Fifth in the git folder.',
      files: local,
    },
    driverStep(await clone.setting(driverKey)),
    hookStep(await clone.read('git', hookPath), await clone.setting('core.hooksPath')),
    {
      name: 'workflow',
      says: hasWorkflow ? `Keep ${workflowPath} as it is.` : `Add ${workflowPath}, so that GitHub checks each push.`,
      files: hasWorkflow ? [] : [{ area: 'tree', path: workflowPath, content: bytesOf(workflow) }],
    },
    {
      name: 'shared-program',
      says: shared.length
        ? `Copy Fifth ${version} to ${sharedProgram} (${Math.ceil(copy.length / 1024)} KB), for the workflow and for other clones.`
        : `Keep ${sharedProgram}.`,
      files: shared,
    },
  ];
}

/** The files that a setup leaves to be committed. */
export function toCommit(steps: SetupStep[]): string[] {
  return steps.flatMap(({ files = [] }) => files.filter(({ area }) => area === 'tree').map(({ path }) => path));
}
