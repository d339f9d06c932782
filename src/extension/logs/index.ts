import * as vscode from 'vscode';
import type { Services } from '../services';
import { supportAnnotations } from './annotations';
import { offerLogCommands } from './commands';
import { linkScenes } from './links';
import { showLogProblems } from './problems';
import { LogAnalyses } from './analyses';
import { renameAnnotations } from './rename';
import { tintGenerated } from './tint';

export function keepLogs(services: Services): vscode.Disposable {
  const { sagas } = services;
  const analyses = new LogAnalyses(sagas);
  return vscode.Disposable.from(
    offerLogCommands(services),
    showLogProblems(sagas, analyses),
    supportAnnotations(analyses),
    renameAnnotations(analyses),
    linkScenes(sagas, analyses),
    tintGenerated(),
  );
}
