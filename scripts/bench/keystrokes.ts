import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import { repository } from '../folders';
import { onExit } from '../processes';
import { figureOf, timed, type Comparison } from './figures';
import type { BenchSaga } from './sagas';

/** Just inside the last key of the last game, where a letter makes a mistake that both sides must report. */
function typingPlace(text: string): number {
  return text.lastIndexOf('\n        id:') + '\n        i'.length;
}

async function ourKeystrokes({ text }: BenchSaga, runs: number): Promise<number[]> {
  const at = typingPlace(text);
  let file = SagaFile.read(text);
  if (file.placedProblems.length) throw new Error(`The saga is not clean: ${file.placedProblems[0]?.message}`);
  const samples: number[] = [];
  while (samples.length < runs) {
    const end = at + (samples.length ? 1 : 0);
    const letter = 'xyz'.charAt(samples.length % 3);
    samples.push(await timed(() => (file = file.edited([{ start: at, end, text: letter }])).placedProblems));
    if (!file.placedProblems.length) throw new Error('Fifth did not see the mistake.');
  }
  return samples;
}

async function theirKeystrokes({ text, path }: BenchSaga, runs: number): Promise<number[]> {
  const program = require.resolve('yaml-language-server/bin/yaml-language-server');
  const server = spawn(process.execPath, ['--max-old-space-size=8192', program, '--stdio']);
  onExit(() => server.kill());
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const uri = pathToFileURL(path).href;
  const schema = pathToFileURL(join(repository, 'schemas/saga.schema.json')).href;
  // Its schema store and its Kubernetes catalogue are on the network, and are not wanted here.
  const settings = {
    validate: true,
    schemas: { [schema]: ['*.fifth.yaml'] },
    schemaStore: { enable: false },
    kubernetesCRDStore: { enable: false },
  };
  connection.onRequest('workspace/configuration', ({ items }: { items: { section: string }[] }) =>
    items.map(({ section }) => (section === 'yaml' ? settings : {})),
  );
  connection.onRequest(() => null);
  const diagnostics = (holding: string): Promise<void> =>
    new Promise((resolve, reject) => {
      server.once('exit', () => reject(new Error('yaml-language-server stopped.')));
      connection.onNotification('textDocument/publishDiagnostics', (found: { diagnostics: unknown[] }) => {
        if (JSON.stringify(found.diagnostics).includes(holding)) resolve();
      });
    });
  server.setMaxListeners(0);
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: null,
    capabilities: { workspace: { configuration: true } },
  });
  await connection.sendNotification('initialized', {});
  const opened = diagnostics('');
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'yaml', version: 1, text },
  });
  await opened;

  const start = Source.of(text).positionAt(typingPlace(text));
  const samples: number[] = [];
  while (samples.length < runs) {
    const letter = 'xyz'.charAt(samples.length % 3);
    const range = { start, end: { ...start, character: start.character + (samples.length ? 1 : 0) } };
    const change = { textDocument: { uri, version: samples.length + 2 }, contentChanges: [{ range, text: letter }] };
    samples.push(
      await timed(() =>
        Promise.all([diagnostics(`i${letter}d`), connection.sendNotification('textDocument/didChange', change)]),
      ),
    );
  }
  server.removeAllListeners('exit').kill();
  connection.dispose();
  return samples;
}

export async function measureKeystrokes(saga: BenchSaga, runs: number): Promise<Comparison> {
  const [ours, theirs] = [figureOf(await ourKeystrokes(saga, 50)), figureOf(await theirKeystrokes(saga, runs))];
  const work = `Keystroke → diagnostics, ${saga.games} games`;
  return { work, ours, beside: 'yaml-language-server', theirs, target: { faster: 10 } };
}
