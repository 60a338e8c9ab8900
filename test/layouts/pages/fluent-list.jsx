import '../lib/fluent-fonts.js';
import {
  CommandBar,
  ConstrainMode,
  DetailsList,
  Link,
  Nav,
  Pivot,
  PivotItem,
  registerIcons,
  ScrollablePane,
  SearchBox,
  Stack,
  Sticky,
  StickyPositionType,
  Text,
  ThemeProvider,
} from '@fluentui/react';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

// The library's icon font has a licence of its own, so plain glyphs stand in.
registerIcons({
  icons: {
    Add: '+',
    Download: '↓',
    Refresh: '↻',
    Search: '⌕',
    Clear: '×',
    CircleRing: '○',
    StatusCircleCheckmark: '✓',
  },
});

const WIDTHS = { customer: 160, email: 240 };
const columns = data.columns.map(({ title, field }) => ({
  key: field,
  name: title,
  fieldName: field,
  minWidth: WIDTHS[field] ?? 90,
  maxWidth: WIDTHS[field] ?? 100,
  isResizable: true,
  onRender: field === 'id' ? (row) => <Link href={`#auftrag/${row.number}`}>{row.id}</Link> : undefined,
}));
const commands = Object.entries({ Neu: 'Add', Aktualisieren: 'Refresh', 'Nach Excel exportieren': 'Download' }).map(
  ([text, iconName]) => ({ key: text, text, iconProps: { iconName } }),
);
const links = ['Start', 'Angebote', 'Aufträge', 'Rechnungen', 'Kontakte'].map((name) => ({
  name,
  key: name,
  url: `#${name}`,
}));
const stickyHeader = (props, render) => (
  <Sticky stickyPosition={StickyPositionType.Header} isScrollSynced>
    {render(props)}
  </Sticky>
);

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  return (
    <ThemeProvider>
      <Text block variant="large" style={{ padding: 12, color: '#fff', background: '#002050' }}>
        Alpenwerk Vertrieb
      </Text>
      <Stack horizontal>
        <Nav selectedKey="Aufträge" groups={[{ links }]} styles={{ root: { width: 150 } }} />
        <Stack grow>
          <CommandBar items={commands} />
          <Stack horizontal horizontalAlign="space-between" verticalAlign="center" tokens={{ padding: '0 16px' }}>
            <Pivot headersOnly>
              <PivotItem headerText="Alle Aufträge" />
              <PivotItem headerText="Meine Aufträge" />
            </Pivot>
            <SearchBox placeholder="Nach Stichwort filtern" onChange={(_, text) => setSearch(text ?? '')} />
          </Stack>
          <div style={{ position: 'relative', height: 'calc(100vh - 145px)' }}>
            <ScrollablePane>
              <DetailsList
                items={rows}
                columns={columns}
                constrainMode={ConstrainMode.unconstrained}
                onRenderDetailsHeader={stickyHeader}
                checkButtonAriaLabel="Zeile auswählen"
                ariaLabelForSelectAllCheckbox="Alle auswählen"
              />
            </ScrollablePane>
          </div>
        </Stack>
      </Stack>
    </ThemeProvider>
  );
}

document.body.style.margin = 0;
createRoot(document.getElementById('root')).render(<Orders />);
readyWhen('.ms-DetailsRow');
