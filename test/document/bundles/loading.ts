import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BundleLoader } from '../../../src/document/bundles/loader';
import { libraryAt } from '../../../src/document/bundles/resolver';
import { problemsWithScenarios } from '../../../src/document/bundles/scenarios';
import { SagaFile } from '../../../src/document/saga-file';

export const example = (name) => readFileSync(join(__dirname, '../../../examples', name), 'utf8');

/** Files by their paths from /sagas. `asked` lists every path that was asked for. */
export function disk(files = {}) {
  const byPath = new Map(Object.entries(files).map(([name, text]) => [new URL(name, 'file:///sagas/').pathname, text]));
  const fetch = (path) => {
    fetch.asked.push(path);
    return byPath.has(path) ? { text: byPath.get(path) } : { refused: 'there is no such file or folder' };
  };
  fetch.asked = [];
  return fetch;
}

export const loadedBundleOf = (text, files) =>
  new BundleLoader(disk(files)).read('/sagas/ours.fifth-bundle.yaml', text);

export const libraryOf = (files) => libraryAt('/sagas/ours.fifth.yaml', disk(files));

export const sagaOf = (text, files) => SagaFile.read(text, libraryOf(files));

/** Findings, each with the text that it underlines. */
export const shown = (text, findings) =>
  findings.map(({ severity, message, start, end, problem }) => ({
    severity,
    message,
    at: text.slice(start, end),
    suggestion: problem?.suggestion,
  }));

export const flawsOf = (text, files) => shown(text, problemsWithScenarios(loadedBundleOf(text, files)));
