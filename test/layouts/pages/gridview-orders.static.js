import { pad } from '../../corpus/lib/format.mjs';
import { each } from '../../corpus/lib/page.js';
import { named, options } from '../lib/parts.js';
import { chile } from '../lib/regions.mjs';

const head =
  '<style>body, td, th, input, select { font: 11px Verdana, sans-serif } body { margin: 0 } th { font-weight: bold } .menu a { display: block; padding: 5px; color: #284e98 }</style>';
const ID = 'ctl00_ContentPlaceHolder1';
const postBack = (argument) => `javascript:__doPostBack('ctl00$ContentPlaceHolder1$gvPedidos','${argument}')`;
const pesos = (text) => Number(text.replace(/\D/g, ''));

const line = (columns) => (row, index) =>
  `
  <tr style="background-color:${index % 2 ? 'White' : '#EFF3FB'};">
    <td><a href="${postBack(`Select$${index}`)}">Seleccionar</a></td>
    ${each(columns, ({ field }) =>
      field === 'status'
        ? `<td><span id="${ID}_gvPedidos_ctl${pad(index + 2)}_lblEstado"><font color="${row.stage === 4 ? 'Red' : 'Black'}">${row.status}</font></span></td>`
        : `<td${field === 'total' ? ' align="right"' : ''}>${row[field] || '&nbsp;'}</td>`,
    )}
    <td align="center"><input type="submit" name="ctl00$ContentPlaceHolder1$gvPedidos$ctl${pad(index + 2)}$btnAnular" value="Anular"${row.stage > 1 ? ' disabled="disabled"' : ''}></td>
  </tr>`;

export default ({ rows, columns, statuses }) => ({
  head,
  body: `
    <form name="aspnetForm" method="post" action="./ConsultaPedidos.aspx" id="aspnetForm">
      <div><input type="hidden" name="__EVENTTARGET"><input type="hidden" name="__EVENTARGUMENT"><input type="hidden" name="__VIEWSTATE" value="/wEPDwUKMTY1NDU2MTA1Mg9kFgJmD2QWAgIDD2QWAgIBD2QWAg=="></div>
      <script>function __doPostBack(target, argument) { const form = document.forms.aspnetForm; form.__EVENTTARGET.value = target; form.__EVENTARGUMENT.value = argument; form.submit(); }</script>
      <table width="100%" border="0" cellpadding="6" cellspacing="0">
        <tr bgcolor="#1C3F7A"><td colspan="2"><table width="100%"><tr><td><font color="white" size="4"><b>Comercial Los Aromos Ltda.</b></font></td><td align="right"><font color="white">Usuario: <b>mrojas</b> | Sucursal: Casa Matriz</font></td></tr></table></td></tr>
        <tr>
          <td class="menu" width="140" valign="top" bgcolor="#B5C7DE">${named('Inicio, Ingreso de Pedidos, Consulta de Pedidos, Guías de Despacho, Notas de Crédito, Cerrar Sesión', (name) => `<a href="#">${name}</a>`)}</td>
          <td valign="top">
            <span id="${ID}_lblTitulo" style="font-size:Medium;font-weight:bold;">Consulta de Pedidos</span><br><br>
            <fieldset><legend>Criterios de búsqueda</legend><table><tr>
              <td>N° Pedido:</td><td><input name="ctl00$ContentPlaceHolder1$txtPedido" type="text"></td><td>Cliente:</td><td><input name="ctl00$ContentPlaceHolder1$txtCliente" type="text"></td>
              <td>Estado:</td><td><select name="ctl00$ContentPlaceHolder1$ddlEstado">${options(`-- Todos --, ${statuses}`)}</select></td><td><input type="submit" value="Buscar"> <input type="submit" value="Exportar a Excel"></td>
            </tr></table></fieldset><br>
            <span id="${ID}_lblRegistros">Se encontraron ${rows.length} registros.</span>
            <div><table cellspacing="0" cellpadding="3" rules="all" border="1" id="${ID}_gvPedidos" style="color:#333333;width:100%;border-collapse:collapse;">
              <tr style="color:White;background-color:#507CD1;font-weight:bold;"><th scope="col">&nbsp;</th>${each(columns, ({ title, field }) => `<th scope="col"><a href="${postBack(`Sort$${field}`)}" style="color:White;">${title}</a></th>`)}<th scope="col">&nbsp;</th></tr>
              ${each(rows, line(columns))}
              <tr style="color:White;background-color:#507CD1;">${'<td>&nbsp;</td>'.repeat(columns.length - 1)}<td><b>Total:</b></td><td align="right"><b>${chile.money(rows.reduce((sum, row) => sum + pesos(row.total), 0))}</b></td><td>&nbsp;</td></tr>
            </table></div>
          </td>
        </tr>
      </table>
    </form>`,
});
