/*
 * Git never runs Fifth from the extension's folder, which moves at each update, nor from the working tree, where a
 * pull could change it. It runs a copy inside the clone's own git folder.
 */

/** Within the git folder. */
export const localProgram = 'fifth/fifth.cjs';
export const localRunner = 'fifth/run';

/** Within the working tree. */
export const sharedProgram = '.fifth/fifth.cjs';
export const workflowPath = '.github/workflows/fifth.yml';
export const attributesPath = '.gitattributes';

/**
 * All three run one command, under separate names. Git merges by lines where a name is not set, whereas the driver of
 * an older Fifth would take a log for a saga.
 */
export const drivers = { saga: 'fifth', log: 'fifth-log', copy: 'fifth-copy' };

const findRunner = `fifth_run="$(git rev-parse --git-common-dir)/${localRunner}"`;
const plainMerge = 'git merge-file -L ours -L base -L theirs';

/** Git quotes what it puts for %P. */
export const driver = `${findRunner}; if [ -f "$fifth_run" ]; then sh "$fifth_run" merge %O %A %B %P; else ${plainMerge} %A %O %B || exit 1; fi`;

export const hookLine = `${findRunner}; [ ! -f "$fifth_run" ] || sh "$fifth_run" check-staged || exit 1`;

function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** `runtime` is the path of Node, or of VS Code's own binary, which acts as Node when asked to. */
export function runner(runtime: string): string {
  const path = /^([a-z]:|\\)\\/i.test(runtime) ? runtime.replaceAll('\\', '/') : runtime;
  return `#!/bin/sh
# Runs Fifth for git. Fifth writes this file again when it is updated.
program="$(dirname "$0")/fifth.cjs"
export ELECTRON_RUN_AS_NODE=1
found=
for runtime in ${shellQuoted(path)} node; do
  if [ -s "$program" ] && "$runtime" "$program" --version >/dev/null 2>&1; then found=$runtime; break; fi
done
[ -n "$found" ] || echo 'Fifth could not be started, so git goes on without it. Run "Fifth: Set Up Git" or "fifth init" again.' >&2

if [ "$1" != merge ]; then
  [ -z "$found" ] || exec "$found" "$program" "$@"
  exit 0
fi

before=$(git hash-object --no-filters -- "$3")
[ -n "$found" ] && "$found" "$program" merge -- "$2" "$3" "$4" "$5" && exit 0
[ "$before" = "$(git hash-object --no-filters -- "$3")" ] || exit 1
# Fifth wrote nothing, and a file that holds only our side would invite losing theirs.
${plainMerge} -- "$3" "$2" "$4" || exit 1
`;
}

export const workflow = `# Checks every saga, bundle and log against the rules.
name: Fifth
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: node ${sharedProgram} check --allow-empty .
`;

/** What earlier releases wrote. One that nobody has edited may be replaced. */
export const formerWorkflows = [
  `# Checks every saga, bundle and log against the rules.
name: Fifth
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: node ${sharedProgram} check .
`,
];

/**
 * The command line as one file, with its version on its first line in place of the "#!". The zero byte makes git take
 * it for binary, so that a clone without our driver puts no conflict markers in it either.
 */
export function stamped(program: string, version: string): string {
  const stamp = `// Fifth ${version}. "fifth init" and "Fifth: Set Up Git" write this file; do not edit it. \0\n`;
  return stamp + program.replace(/^(#!|\/\/ Fifth ).*\r?\n/, '');
}

/** Undefined for a file that is no copy of Fifth. */
export function versionOf(copy: string): string | undefined {
  return /^\/\/ Fifth (\d+\.\d+\.\d+)/.exec(copy)?.[1];
}

/** Friends update at different times, and an older Fifth must not replace the copy that a newer one made. */
export function isNewer(copy: string, version: string): boolean {
  const own = versionOf(copy);
  return own !== undefined && own.localeCompare(version, 'en', { numeric: true }) > 0;
}
