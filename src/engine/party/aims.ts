/** What was written under `to`, ready to follow "tries to". */
export function aimOf(written = ''): string {
  return written.trim().replace(/^to /i, '').replace(/\.$/, '');
}
