import * as vscode from 'vscode';
import type { Services } from '../services';
import { supportAnnotations } from './annotations';
import { offerLogCommands } from './commands';
import { linkScenes } from './links';
import { showLogProblems } from './problems';
import { Readings } from './readings';
import { renameAnnotations } from './rename';
import { tintGenerated } from './tint';

export function keepLogs(services: Services): vscode.Disposable {
  const { sagas } = services;
  const readings = new Readings(sagas);
  return vscode.Disposable.from(
    offerLogCommands(services),
    showLogProblems(sagas, readings),
    supportAnnotations(readings),
    renameAnnotations(readings),
    linkScenes(sagas, readings),
    tintGenerated(),
  );
}
