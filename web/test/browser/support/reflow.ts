import { expect, type Page } from '@playwright/test';

/** What sticks out of the screen, or out of a box that hides it. The map is made to be dragged. */
export function findCutOff(): string[] {
  const root = document.documentElement;
  const scope = document.querySelector('dialog:modal') ?? document.body;
  const describe = (element: Element) =>
    `${element.localName} “${(element.ariaLabel ?? element.textContent).slice(0, 50)}”`;

  function isCutOff(element: Element): boolean {
    const { left, right, width } = element.getBoundingClientRect();
    if (width <= 1 || !element.checkVisibility({ opacityProperty: true })) return false;
    if (element.closest('.leaflet-map-pane')) return false;
    const isControl = element.matches('a, button, input, select, textarea, label');
    const outside = (from: number, to: number) => left < from - 1 || right > to + 1;
    for (let box = element.parentElement; box && box !== document.body; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (overflowX === 'visible') continue;
      if (box.clientWidth <= 1) return false;
      const edges = box.getBoundingClientRect();
      if (outside(edges.left, edges.right)) return isControl || overflowX === 'auto';
    }
    const spills = element.localName === 'button' && element.scrollWidth > element.clientWidth + 1;
    return spills || outside(0, root.clientWidth);
  }
  const cut = [...scope.querySelectorAll('*:not(svg *)')].filter(isCutOff);
  const innermost = cut.filter(
    (element) => !cut.some((other) => other !== element && element.contains(other)),
  );
  const scrolls =
    root.scrollWidth > root.clientWidth ? [`The page is ${root.scrollWidth} px wide.`] : [];
  return [...scrolls, ...innermost.map(describe)];
}

/** The page as it stands, on a 320 px screen with text at 200%. */
export async function expectReflow(page: Page) {
  const usual = page.viewportSize()!;
  const setText = (size: string) =>
    page.evaluate((to) => void (document.documentElement.style.fontSize = to), size);
  await page.setViewportSize({ width: 320, height: 640 });
  await setText('200%');
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  expect.soft(await page.evaluate(findCutOff), `${page.url()} at 200% text`).toEqual([]);
  await setText('');
  await page.setViewportSize(usual);
}
