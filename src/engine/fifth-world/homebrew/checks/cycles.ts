/** The shortest way from a node back to itself, with the node at both ends. */
function cycleFrom<Node>(start: Node, next: (node: Node) => Iterable<Node>): Node[] | undefined {
  const ways = new Map<Node, Node[]>([[start, [start]]]);
  for (const [node, way] of ways) {
    for (const onward of next(node)) {
      if (onward === start) return [...way, start];
      if (!ways.has(onward)) ways.set(onward, [...way, onward]);
    }
  }
  return undefined;
}

/** Cycles through these nodes, so that none is named twice. */
export function cyclesAmong<Node>(nodes: Iterable<Node>, next: (node: Node) => Iterable<Node>): Node[][] {
  const cycles: Node[][] = [];
  for (const node of nodes) {
    const cycle = cycles.some((known) => known.includes(node)) ? undefined : cycleFrom(node, next);
    if (cycle) cycles.push(cycle);
  }
  return cycles;
}

export function inWords(cycle: string[]): string {
  return cycle.join(' → ');
}
