import { name, publisher } from '../../package.json';

export const extensionId = `${publisher}.${name}`;
