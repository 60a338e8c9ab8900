import {
  ActionButton,
  Cell,
  Column,
  defaultTheme,
  Flex,
  Heading,
  Link,
  Provider,
  Row,
  SearchField,
  StatusLight,
  TableBody,
  TableHeader,
  TableView,
  Text,
  View,
} from '@adobe/react-spectrum';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const VARIANTS = ['neutral', 'notice', 'info', 'positive', 'negative'];
const CELLS = {
  id: (row) => (
    <Link isQuiet href={`#/orders/${row.number}`}>
      {row.id}
    </Link>
  ),
  status: (row) => <StatusLight variant={VARIANTS[row.stage]}>{row.status}</StatusLight>,
};

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  return (
    <Flex direction="column" height="100vh">
      <View backgroundColor="gray-50" padding="size-200" borderBottomWidth="thin" borderColor="dark">
        <Flex gap="size-300">
          <b>紙と筆</b>
          {['ホーム', '受注', '商品', '顧客'].map((name) => (
            <Link key={name} isQuiet variant="secondary" href="#">
              {name}
            </Link>
          ))}
        </Flex>
      </View>
      <Flex alignItems="center" gap="size-200" marginX="size-300">
        <Heading level={2} flex>
          受注一覧
        </Heading>
        <Text>{rows.length}件</Text>
        <SearchField aria-label="受注を検索" value={search} onChange={setSearch} />
        <ActionButton>CSV出力</ActionButton>
      </Flex>
      <TableView aria-label="受注一覧" selectionMode="multiple" height={660} marginX="size-300">
        <TableHeader columns={data.columns}>
          {({ title, field }) => (
            <Column key={field} align={field === 'total' ? 'end' : 'start'}>
              {title}
            </Column>
          )}
        </TableHeader>
        <TableBody items={rows}>
          {(row) => <Row>{(field) => <Cell>{CELLS[field]?.(row) ?? row[field]}</Cell>}</Row>}
        </TableBody>
      </TableView>
    </Flex>
  );
}

document.body.style.margin = 0;
createRoot(document.getElementById('root')).render(
  <Provider theme={defaultTheme} colorScheme="light" locale="ja-JP">
    <Orders />
  </Provider>,
);
readyWhen('[role="row"] a');
