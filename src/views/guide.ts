export interface Guide {
  kind: 'guide';
  sections: { title: string; entries: [name: string, meaning: string][] }[];
}
