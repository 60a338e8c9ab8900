import {
  Badge,
  Button,
  ButtonGroup,
  ChakraProvider,
  defaultSystem,
  Flex,
  Heading,
  IconButton,
  Input,
  Link,
  Pagination,
  Stack,
  Table,
  Text,
} from '@chakra-ui/react';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const SIZE = 10;
const PALETTES = ['gray', 'orange', 'blue', 'green', 'red'];
const CELLS = {
  id: (row) => (
    <Link colorPalette="teal" href={`#/orders/${row.number}`}>
      {row.id}
    </Link>
  ),
  status: (row) => <Badge colorPalette={PALETTES[row.stage]}>{row.status}</Badge>,
};
const align = (field) => (field === 'total' ? 'end' : 'start');

function Orders() {
  const [search, setSearch] = useState('');
  const [page, setPage] = useState(1);
  const rows = data.rows.filter(contains(data.columns, search));
  const find = (event) => {
    setSearch(event.target.value);
    setPage(1);
  };
  return (
    <Flex minH="100vh">
      <Stack as="nav" w="48" p="6" gap="4" bg="bg.muted">
        <Heading size="md">온담상점</Heading>
        {['대시보드', '주문 관리', '상품 관리', '정산'].map((name) => (
          <Link key={name} href="#">
            {name}
          </Link>
        ))}
      </Stack>
      <Stack flex="1" p="6" gap="5">
        <Flex gap="3" align="center">
          <Heading size="xl">주문 관리</Heading>
          <Text flex="1" color="fg.muted">
            총 {rows.length}건
          </Text>
          <Input w="64" placeholder="주문번호, 주문자 검색" value={search} onChange={find} />
          <Button>엑셀 다운로드</Button>
        </Flex>
        <Table.Root variant="outline" interactive>
          <Table.Header>
            <Table.Row>
              {data.columns.map(({ title, field }) => (
                <Table.ColumnHeader key={field} textAlign={align(field)}>
                  {title}
                </Table.ColumnHeader>
              ))}
            </Table.Row>
          </Table.Header>
          <Table.Body>
            {rows.slice((page - 1) * SIZE, page * SIZE).map((row) => (
              <Table.Row key={row.id}>
                {data.columns.map(({ field }) => (
                  <Table.Cell key={field} textAlign={align(field)}>
                    {CELLS[field]?.(row) ?? row[field]}
                  </Table.Cell>
                ))}
              </Table.Row>
            ))}
          </Table.Body>
        </Table.Root>
        <Pagination.Root count={rows.length} pageSize={SIZE} page={page} onPageChange={(event) => setPage(event.page)}>
          <ButtonGroup variant="ghost" size="sm">
            <Pagination.PrevTrigger asChild>
              <IconButton>
                <ChevronLeft />
              </IconButton>
            </Pagination.PrevTrigger>
            <Pagination.Items
              render={({ value }) => <IconButton variant={{ base: 'ghost', _selected: 'outline' }}>{value}</IconButton>}
            />
            <Pagination.NextTrigger asChild>
              <IconButton>
                <ChevronRight />
              </IconButton>
            </Pagination.NextTrigger>
          </ButtonGroup>
        </Pagination.Root>
      </Stack>
    </Flex>
  );
}

createRoot(document.getElementById('root')).render(
  <ChakraProvider value={defaultSystem}>
    <Orders />
  </ChakraProvider>,
);
readyWhen('tbody a');
