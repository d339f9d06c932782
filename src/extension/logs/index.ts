import * as vscode from 'vscode';
import type { Services } from '../services';
import { registerAnnotations } from './annotations';
import { registerLogCommands } from './commands';
import { registerCopyRecap } from './copy-recap';
import { followLogRenames } from './follow-renames';
import { linkScenes } from './links';
import { showLogProblems } from './problems';
import { LogAnalyses } from './analyses';
import { renameAnnotations } from './rename';
import { tintGenerated } from './tint';

export function registerLogs(services: Services): vscode.Disposable {
  const { sagas } = services;
  const analyses = new LogAnalyses(sagas);
  return vscode.Disposable.from(
    registerLogCommands(services),
    registerCopyRecap(services),
    showLogProblems(sagas, analyses),
    registerAnnotations(analyses),
    renameAnnotations(analyses),
    linkScenes(sagas, analyses),
    tintGenerated(),
    followLogRenames(),
  );
}
