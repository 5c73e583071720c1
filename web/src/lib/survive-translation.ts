// A browser's translator swaps text nodes for <font> elements. React keeps hold of the old nodes, so
// it throws when it removes one, and changes the others unseen. Whenever React reaches for such a
// node, the swap is undone first, and the translator then does that element again.

interface Swap {
  parent: Node;
  /** The changes to the parent's children, in their order. */
  records: MutationRecord[];
  /** Text that the translator merged its neighbours into. */
  merges: { node: Node; before: string | null; after: string | null }[];
}

const swaps = new WeakMap<Node, Swap>();
const isFont = (node: Node) => node.nodeName === 'FONT';

function undo({ parent, records, merges }: Swap): void {
  const ifChild = (node: Node | null | undefined) => (node?.parentNode === parent ? node : null);
  for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records.toReversed()) {
    const place =
      ifChild(addedNodes[0]) ??
      ifChild(nextSibling) ??
      ifChild(previousSibling)?.nextSibling ??
      null;
    for (const node of removedNodes) {
      swaps.delete(node);
      parent.insertBefore(node, place);
    }
    for (const node of addedNodes) if (ifChild(node)) parent.removeChild(node);
  }
  for (const { node, before, after } of merges) {
    if (node.nodeValue === after) node.nodeValue = before;
  }
}

function noteSwaps(records: MutationRecord[], observer: MutationObserver): void {
  const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
  for (const parent of new Set(translated.map(({ target }) => target))) {
    const own = records.filter(({ target }) => target === parent);
    const removed = own.flatMap(({ removedNodes }) => [...removedNodes]);
    const merges = records
      .filter(({ type, target }) => type === 'characterData' && removed.includes(target))
      .map(({ target: node, oldValue }) => ({ node, before: oldValue, after: node.nodeValue }));
    for (const node of removed) {
      swaps.set(node, { parent, records: own, merges });
      observer.observe(node, { characterData: true });
    }
  }
}

export function surviveTranslation(): void {
  const putBack = (node: Node | null) => {
    const swap = node && !node.parentNode && swaps.get(node);
    if (swap) undo(swap);
  };
  const observer = new MutationObserver((records) => {
    for (const { type, target } of records) if (type === 'characterData') putBack(target);
    noteSwaps(records, observer);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  // oxlint-disable-next-line typescript/unbound-method -- each is called with its node below
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <T extends Node>(this: Node, child: T) {
    putBack(child);
    return child.parentNode === this ? (removeChild.call(this, child) as T) : child;
  };
  Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, next: Node | null) {
    putBack(next);
    return insertBefore.call(this, node, next?.parentNode === this ? next : null) as T;
  };
}
