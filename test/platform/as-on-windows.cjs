// Preloaded, it shows a program the paths of Windows, and a disk that overlooks letter case.
// WINDOWS_FOLDER is what the current folder is called there. Nothing else is on that disk.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');

const [real, shown] = [process.cwd(), process.env.WINDOWS_FOLDER];
const { win32 } = path;
const { readdirSync } = fs;

function namesIn(folder) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function onDisk(given) {
  if (typeof given !== 'string' || given.startsWith(real)) return given;
  const way = win32.relative(shown, win32.resolve(shown, given));
  if (way.startsWith('..') || win32.isAbsolute(way)) return path.join(real, 'nowhere');
  const into = (folder, step) =>
    path.join(folder, namesIn(folder).find((name) => name.toLowerCase() === step.toLowerCase()) ?? step);
  return way.split('\\').reduce(into, real);
}

// Node loads the program itself from the real disk, so the change waits for the program's first import.
const load = Module._load;
let isChanged = false;
Module._load = (name, parent, isMain) => {
  if (!isMain && !isChanged) change();
  return /^(node:)?path$/.test(name) ? win32 : load(name, parent, isMain);
};

function change() {
  isChanged = true;
  process.cwd = () => shown;
  const names = 'access chmod chown exists lstat mkdir open readdir readFile rename rm rmdir stat unlink utimes writeFile';
  for (const name of names.split(' ').flatMap((each) => [each, `${each}Sync`])) {
    const own = fs[name];
    fs[name] = (first, ...rest) => own(onDisk(first), ...(/^rename/.test(name) ? rest.map(onDisk) : rest));
  }
  fs.realpathSync = (given) => (fs.statSync(given), win32.resolve(shown, given));
  fs.realpath = (given, done) => done(null, win32.resolve(shown, given));
  const { spawnSync } = childProcess;
  childProcess.spawnSync = (program, args, options) =>
    spawnSync(program, args, { ...options, cwd: onDisk(options?.cwd) });
}
