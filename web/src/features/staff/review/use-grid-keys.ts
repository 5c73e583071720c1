import type { RefObject } from 'react';
import { useKeys } from '../use-keys';

const memberOf = (tile: HTMLElement | undefined) => Number(tile?.dataset.member) || undefined;
const middleOf = (tile: HTMLElement) => tile.offsetLeft + tile.offsetWidth / 2;
const topOf = (tile: HTMLElement) => Math.round(tile.getBoundingClientRect().top);

/** The nearest tile of the next row among these, which lead away from `from`. */
function inNextRow(from: HTMLElement, onward: HTMLElement[]): HTMLElement | undefined {
  const first = onward.find((tile) => topOf(tile) !== topOf(from));
  const away = (tile: HTMLElement) => Math.abs(middleOf(tile) - middleOf(from));
  return onward
    .filter((tile) => first && topOf(tile) === topOf(first))
    .sort((a, b) => away(a) - away(b))[0];
}

/** Moves the focus between the tiles' checkboxes, so that Space selects as it does anywhere. */
export function useGridKeys(grid: RefObject<HTMLElement | null>, open: (id: number) => void): void {
  function around() {
    const tiles = [...(grid.current?.querySelectorAll<HTMLElement>('[data-member]') ?? [])];
    const place = tiles.findIndex((tile) => tile.contains(document.activeElement));
    return {
      current: tiles[place],
      before: tiles.slice(0, Math.max(0, place)).reverse(),
      after: tiles.slice(place + 1),
    };
  }
  function move(side: 'before' | 'after', byRow = false) {
    const { current, ...sides } = around();
    const tile = !current
      ? sides.after[0]
      : byRow
        ? inNextRow(current, sides[side])
        : sides[side][0];
    tile?.querySelector('input')?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: 'nearest' });
  }
  useKeys(grid, {
    j: () => move('after'),
    k: () => move('before'),
    arrowright: () => move('after'),
    arrowleft: () => move('before'),
    // Outside the grid these two go on scrolling the page.
    get arrowdown() {
      return around().current && (() => move('after', true));
    },
    get arrowup() {
      return around().current && (() => move('before', true));
    },
    o() {
      const id = memberOf(around().current);
      if (id) open(id);
    },
  });
}
