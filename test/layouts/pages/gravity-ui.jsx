import '@gravity-ui/uikit/styles/styles.css';
import {
  Button,
  configure,
  Flex,
  Label,
  Pagination,
  Table,
  TextInput,
  ThemeProvider,
  withTableActions,
} from '@gravity-ui/uikit';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

configure({ lang: 'ru' });

const ActionTable = withTableActions(Table);
const THEMES = ['normal', 'warning', 'info', 'success', 'danger'];
const EXTRAS = {
  id: { primary: true },
  status: { template: (row) => <Label theme={THEMES[row.stage]}>{row.status}</Label> },
  total: { align: 'end' },
};
const columns = data.columns.map(({ title, field }) => ({ id: field, name: title, ...EXTRAS[field] }));
const actions = () => ['Открыть', 'Распечатать'].map((text) => ({ text, handler() {} }));

function Orders() {
  const { rows, total, page, setPage, onSearch } = usePagedSearch(data, 15);
  return (
    <ThemeProvider theme="light">
      <Flex direction="column" gap={3}>
        <Flex justifyContent="space-between">
          <TextInput style={{ width: 320 }} placeholder="Номер, имя или почта" onChange={onSearch} />
          <Button view="action">Создать заказ</Button>
        </Flex>
        <ActionTable data={rows} columns={columns} getRowActions={actions} width="max" />
        <Pagination page={page} pageSize={15} total={total} onUpdate={setPage} />
      </Flex>
    </ThemeProvider>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .g-label');
