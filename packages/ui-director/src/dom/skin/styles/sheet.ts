import { ENTRIES } from './entries';
import { LAYOUT } from './layout';
import { SCENES } from './scenes';
import { THEME } from './theme';
import { WINDOWS } from './windows';
import { WORLD } from './world';

const styled = /* @__PURE__ */ new WeakMap<Node, CSSStyleSheet>();

/** Gives the skin's styles to the document or shadow root of an element, once. No file or style tag is involved. */
export function adoptStyles(element: HTMLElement): void {
  const tree = element.getRootNode() as Document | ShadowRoot;
  let sheet = styled.get(tree);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([THEME, LAYOUT, WINDOWS, ENTRIES, SCENES, WORLD].join(''));
    styled.set(tree, sheet);
  }
  if (!tree.adoptedStyleSheets.includes(sheet)) tree.adoptedStyleSheets = [sheet, ...tree.adoptedStyleSheets];
}
