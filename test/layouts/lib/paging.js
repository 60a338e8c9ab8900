import { useMemo, useState } from 'react';
import { contains } from '../../corpus/lib/page.js';

/** The state of a React list that is searched and paged in the browser. Pages count from 1. */
export function usePagedSearch({ rows, columns }, size) {
  const [search, setSearch] = useState('');
  const [page, setPage] = useState(1);
  const found = useMemo(() => rows.filter(contains(columns, search)), [rows, columns, search]);
  return {
    page,
    setPage,
    total: found.length,
    pages: Array.from({ length: Math.max(1, Math.ceil(found.length / size)) }, (_, index) => index + 1),
    rows: found.slice((page - 1) * size, page * size),
    onSearch(event) {
      setSearch(event.target.value);
      setPage(1);
    },
  };
}
