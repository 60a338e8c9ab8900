/** Text that is there for screen readers only, is folded away or is parked off screen. */
function isClippedAway(element: Element, style: CSSStyleDeclaration): boolean {
  const { position } = style;
  if (position === 'absolute' || position === 'fixed') {
    if (Number.parseFloat(style.left) <= -999 || Number.parseFloat(style.top) <= -9999) return true;
    if (/^rect\([01]px,? [01]px,? [01]px/.test(style.clip)) return true;
  }
  if (style.overflowY === 'visible' || /^(inline|contents)$/.test(style.display)) return false;
  if (element === document.body || element === document.documentElement) return false;
  const isTiny = element.clientHeight <= 1 || element.clientWidth <= 1;
  // Fixed descendants, such as dialogs, escape the clipping.
  return isTiny && !element.querySelector('dialog[open], [aria-modal=true]');
}

/** Whether the user can see nothing of an element or of what it holds. */
export function isConcealed(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === 'none') return true;
  // A drawn checkbox or menu keeps the real field, unseen, on top of itself.
  if (element.localName === 'input' || element.localName === 'select') {
    return style.visibility !== 'visible' || (style.opacity === '0' && element.ariaHidden === 'true');
  }
  if (style.opacity === '0' && element.getAnimations().length === 0) return true;
  return style.contentVisibility === 'hidden' || isClippedAway(element, style);
}

/** The field itself may be transparent, as a drawn checkbox is. */
export function isFieldShown({ control }: HTMLLabelElement): boolean {
  return Boolean(
    control?.checkVisibility({ visibilityProperty: true }) &&
      control.parentElement?.checkVisibility({ opacityProperty: true }),
  );
}
