// Checks a long run of pages with axe, narrow and wide, light and dark, without asking anything twice.
// The tab's sessionStorage remembers what has been checked.
import { findOverflows, loadAxe, runAxe } from './browser';

export const NARROW = { width: 320, height: 640 };
const WIDE = { width: 1280, height: 800 };

/** Dark mode changes only colors, so these are the only rules whose answer it can change. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];
/** While the same elements show, a change of width can change only these and the color rules. */
const LAYOUT_RULES = ['target-size', 'scrollable-region-focusable'];

/**
 * Runs in the page. Marks text whose style is new, and the frame's links that were checked at this width.
 * A style is the tags, classes and colors of an element and of all its ancestors.
 */
function markElements() {
  window.axe.configure({ rules: [{ id: 'color-contrast', selector: '[data-new-style]' }] });
  const dialog = [...document.querySelectorAll('dialog[open]')].pop();
  const known = sessionStorage.length;
  const toId = (...description) => Number((sessionStorage[description.join()] ??= sessionStorage.length));
  const shown = [];
  let hasNewFrame = false;

  for (const { dataset } of document.querySelectorAll('[data-new-style]')) delete dataset.newStyle;

  function mark(element, parentStyle) {
    const css = getComputedStyle(element);
    if (css.display === 'none' || element.matches('svg')) return;
    const hasText =
      element.matches('input, select, textarea') ||
      [...element.childNodes].some((node) => node instanceof Text && /\w\w/.test(node.data));
    // Large text needs less contrast.
    const isLarge = parseFloat(css.fontSize) >= (css.fontWeight < 700 ? 24 : 18.66);
    const style = toId(
      [parentStyle, element.tagName, element.type, element.className, element.matches(':disabled'), hasText],
      [css.color, css.backgroundColor, css.opacity, css.visibility, css.textDecorationLine, isLarge],
    );
    // axe passes whatever is below the fold of a dialog, unseen.
    const isJudged = hasText && !(dialog && element.getBoundingClientRect().top >= innerHeight);
    if (isJudged && !sessionStorage[`checked ${style}`]) element.dataset.newStyle = style;
    for (const child of element.children) mark(child, style);

    if (!element.closest('.top-bar, .footer, .admin-nav')) return shown.push(element.tagName, css.visibility);
    const attributes = [...element.attributes].filter(
      ({ name }) => !/^(data-|class|aria-current)/.test(name),
    );
    const values = attributes.map(({ name, value }) => name + value);
    const isChecked = toId(innerWidth, element.tagName, element.textContent, values) < known;
    hasNewFrame ||= !isChecked;
    // Landmarks and headings stay in, since rules about the whole page compare them with its own.
    const isPlainLink = element.matches(
      'a:not(.skip-link, [aria-current], [data-new-style], :has([data-new-style]))',
    );
    element.toggleAttribute('data-checked', isChecked && isPlainLink);
  }

  mark(dialog ?? document.body, 'page');
  return { shown: shown.join(), hasNewFrame };
}

/** Runs in the page. A style stays new while axe cannot tell its contrast. Answers whether any was checked. */
function rememberStyles() {
  const undecided = window.axeResults.incomplete.find(({ id }) => id === 'color-contrast')?.nodes ?? [];
  for (const { element } of undecided) delete element.dataset.newStyle;
  const checked = document.querySelectorAll('[data-new-style]');
  for (const { dataset } of checked) sessionStorage[`checked ${dataset.newStyle}`] = true;
  return checked.length > 0;
}

/** Begins at whichever width the page has, which saves a resize. */
export async function atBothWidths(page, findFaults) {
  const faults = [];
  for (const size of page.viewportSize().width === NARROW.width ? [NARROW, WIDE] : [WIDE, NARROW]) {
    if (page.viewportSize().height !== size.height) await page.setViewportSize(size);
    for (const fault of await findFaults(page)) faults.push(`${size.width} px, ${fault}`);
  }
  return faults;
}

export async function findAccessibilityFaults(page) {
  await loadAxe(page);
  const exclude = ['[data-checked]'];
  let shownBefore;
  return atBothWidths(page, async () => {
    const { shown, hasNewFrame } = await page.evaluate(markElements);
    const rules = shown === shownBefore && !hasNewFrame ? [...LAYOUT_RULES, ...COLOR_RULES] : undefined;
    shownBefore = shown;
    const faults = [...(await runAxe(page, { rules, exclude })), ...(await findOverflows(page))];
    if (!(await page.evaluate(rememberStyles))) return faults;

    await page.emulateMedia({ colorScheme: 'dark' });
    const inDark = await runAxe(page, { rules: COLOR_RULES, exclude });
    await page.emulateMedia({ colorScheme: 'light' });
    return [...faults, ...inDark.map((fault) => `dark, ${fault}`)];
  });
}
