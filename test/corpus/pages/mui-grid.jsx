import {
  AppBar,
  Badge,
  Box,
  Button,
  Chip,
  CssBaseline,
  Link,
  List,
  ListItemButton,
  ListItemText,
  Tab,
  Tabs,
  Toolbar,
  Typography,
} from '@mui/material';
import { DataGrid } from '@mui/x-data-grid';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../lib/page.js';

const COLORS = ['warning', 'info', 'primary', 'success', 'default'];
const EXTRAS = {
  id: { renderCell: ({ value }) => <Link href="#order">{value}</Link> },
  customer: { width: 170 },
  email: { width: 250 },
  postcode: { width: 80 },
  status: { renderCell: ({ row }) => <Chip size="small" label={row.status} color={COLORS[row.stage]} /> },
  total: { align: 'right', headerAlign: 'right' },
};
const columns = [
  ...data.columns.map(({ title, field }) => ({ field, headerName: title, width: 115, ...EXTRAS[field] })),
  {
    field: 'actions',
    headerName: '',
    width: 80,
    sortable: false,
    renderCell: () => <Button size="small">Open</Button>,
  },
];

createRoot(document.getElementById('root')).render(
  <>
    <CssBaseline />
    <AppBar position="static">
      <Toolbar variant="dense">
        <Typography variant="h6" sx={{ flexGrow: 1 }}>
          Merchant console
        </Typography>
        <Badge badgeContent={4} color="error">
          <Button color="inherit">Alerts</Button>
        </Badge>
      </Toolbar>
    </AppBar>
    <Box sx={{ display: 'flex' }}>
      <List component="nav" sx={{ width: 140, flexShrink: 0 }}>
        {['Overview', 'Orders', 'Payouts', 'Catalog', 'Customers', 'Settings'].map((item) => (
          <ListItemButton key={item} selected={item === 'Orders'}>
            <ListItemText primary={item} />
          </ListItemButton>
        ))}
      </List>
      <Box component="main" sx={{ flex: 1, minWidth: 0, p: 2 }}>
        <Box sx={{ display: 'flex', justifyContent: 'space-between' }}>
          <Typography variant="h5" component="h1">
            Orders
          </Typography>
          <Button variant="contained">New order</Button>
        </Box>
        <Tabs value={0}>
          {['All', 'Needs action', 'Disputed'].map((label) => (
            <Tab key={label} label={label} />
          ))}
        </Tabs>
        <Box sx={{ display: 'flex', flexDirection: 'column' }}>
          <DataGrid
            rows={data.rows}
            columns={columns}
            density="compact"
            checkboxSelection
            showToolbar
            pageSizeOptions={[20, 50]}
            initialState={{ pagination: { paginationModel: { pageSize: 20 } } }}
          />
        </Box>
      </Box>
    </Box>
  </>,
);
readyWhen('.MuiDataGrid-row .MuiChip-root');
