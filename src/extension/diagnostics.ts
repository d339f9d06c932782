import * as vscode from 'vscode';
import { isError, type Problem } from '../engine/kernel/problem';

export function diagnosticAt(range: vscode.Range, problem: Pick<Problem, 'severity' | 'message'>): vscode.Diagnostic {
  const { Error, Warning } = vscode.DiagnosticSeverity;
  const diagnostic = new vscode.Diagnostic(range, problem.message, isError(problem) ? Error : Warning);
  return Object.assign(diagnostic, { source: 'fifth' });
}
