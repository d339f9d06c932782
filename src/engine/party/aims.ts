import { inQuotes } from '../kernel/wording';

/** What was written under `to`, less any "to" and full stop of its own. */
export function aimOf(written = ''): string {
  return written.trim().replace(/^to /i, '').replace(/\.$/, '');
}

/** The same, ready to follow "tries to": "Get across" loses its capital, and what starts with no verb is quoted. */
export function aimInWords(written = ''): string {
  const aim = aimOf(written);
  const lacksVerb = /^(?:an?|the|i|we|you|he|she|it|they|his|her|their|my|our)\s|[?!]$/i.test(aim);
  // "Oren gets across" starts with a name, which keeps its capital.
  if (lacksVerb || /^\p{Lu}\S* (?:is|has|will|can|(?!his|this|across)\p{Ll}+s) /u.test(aim))
    return `achieve ${inQuotes(aim)}`;
  return aim.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
}
