import { type ComponentChildren, type JSX, toChildArray } from 'preact';

/** `empty` is shown in place of a list with no rows. */
export function List({ empty, children }: { empty?: string; children: ComponentChildren }): JSX.Element {
  return toChildArray(children).length > 0 ? <ul class="list">{children}</ul> : <p class="hint">{empty}</p>;
}

interface RowProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** Buttons at the end of the row. */
  actions?: ComponentChildren;
  /** Shown under the row, at full width. */
  children?: ComponentChildren;
}

export function ListRow({ title, detail, actions, children }: RowProps): JSX.Element {
  return (
    <li class="list-row">
      <div class="row">
        <div class="grow">
          <div class="title">
            <bdi>{title}</bdi>
          </div>
          <div class="hint">{detail}</div>
        </div>
        {actions}
      </div>
      {children}
    </li>
  );
}
