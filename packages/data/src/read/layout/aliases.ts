import type { Role } from './layout.js';

/** A heading without its case, accents, punctuation, or a unit in brackets. */
export const normalName = (name: string): string =>
  name
    .slice(0, 200)
    .replace(/(?<=\S)\s*[([][^)\]]*[)\]]\s*$/, '')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('%', 'percent')
    .replace(/[^\p{L}\p{N}]/gu, '');

const words = (text: string): string[] => text.split(/\s+/).map(normalName);

/** The headings of each role, best first. */
export const aliases = {
  time: words(`ts_event sip_timestamp timestamp datetime date_and_time transact_time trade_time open_time start_time
    time_period_start time_exchange time_open window_start unix unix_timestamp unix_time epoch gmt_time utc_time time_utc
    local_time timestamp_ms time_ms time_msc created_at create_time created_time transaction_time
    event_time exec_date snapped_at date trade_date trading_date
    observation_date dtyyyymmdd yyyymmdd datum data fecha 日期 日付 дата time zeit 时间 时间戳 ts mts dt day
    participant_timestamp ts_recv local_timestamp start t`),
  clock: words('time time_m uhrzeit zeit czas hora heure 时间 время hhmmss time_of_day timestamp trade_time'),
  closeTime: words('close_time end_time time_close time_period_end'),
  symbol:
    words(`symbol permno ticker instrument sym sym_root pair product_id contract ts_code symbol_id code asset security
    instrument_name instrument_id inst_id symbols tickers stock_code security_id secid ric tic isin cusip stock name coin 代码 股票代码`),
  price: words('price trade_price px last last_price prc preis kurs prix precio cena rate 成交价 цена p'),
  size: words('size qty quantity volume amount trade_size base_qty last_size vol shares menge stück 成交量 q'),
  signedSize: words('signed_size signed_volume'),
  side: words('side aggressor_side aggressor taker_side trade_side direction buy_sell oper'),
  makerSide: words('maker_side'),
  buyerMaker: words('is_buyer_maker buyer_maker buyer_is_maker was_buyer_maker'),
  event: words('action event event_type type record_type msg_type'),
  bid: words('bid bid_price price_bid bid_px bid_px_00 best_bid best_bid_price bids[0].price geld'),
  ask: words('ask ask_price price_ask ask_px ask_px_00 best_ask best_ask_price asks[0].price offer ofr brief'),
  open: words(
    'open open_price price_open px_open 1.open mid_o first erster eröffn eröffnung eröffnungskurs otwarcie ouverture ouv apertura abertura 开盘 开盘价 始値 откр bid_open bid_o o',
  ),
  high: words(
    'high high_price price_high px_high 2.high mid_h max hoch najwyzszy plus_haut máximo máxima massimo 最高 最高价 高値 макс bid_high bid_h h',
  ),
  low: words(
    'low low_price price_low px_low 3.low mid_l min tief najnizszy plus_bas mínimo mínima 最低 最低价 安値 мин bid_low bid_l l',
  ),
  close:
    words(`close close/last close_price closing_price price_close px_last 4.close mid_c settle settlement settlement_price
    schlusskurs schluss zuletzt zamkniecie clôture dernier cierre último chiusura fechamento 收盘 收盘价 終値 закр bid_close bid_c c`),
  adjustedClose: words('adj_close adjusted_close close_adj 5.adjusted_close adj_price adjusted'),
  dividend: words('dividends dividend div_cash dividend_amount'),
  volume:
    words(`volume tickvol tick_volume vol cum_vol cum_volume total_volume base_volume volume_traded volumefrom px_volume
    5.volume 6.volume shares_traded stücke volumen wolumen 成交量 出来高 объём size qty quantity v`),
  value: words(
    'value cum_dollar cum_dollar_value dollar_volume quote_volume quote_asset_volume volumeto turnover 成交额',
  ),
  vwap: words('vwap vw'),
  ticks: words(
    'ticks cum_ticks trades trade_count trades_count number_of_trades num_trades transactions bar_count count',
  ),
  buyVolume: words('buy_volume cum_buy_volume taker_buy_volume taker_buy_base_asset_volume taker_buy_base_volume'),
  sellVolume: words('sell_volume'),
  buyTicks: words('buy_ticks'),
  signedRootValue: words('signed_root_value'),
  roundTicks: words('round_ticks'),
  spread: [],
} satisfies Record<Role, string[]>;

/** Volume in a named unit, such as `Volume BTC`, other than the currency of the price. */
export const namedVolume = /^volume(?!usd|eur|gbp|jpy|ma$|to$|percent)[a-z]{2,6}$/;

/** Row numbers, identifiers and derived figures, which are never the prices of a panel. */
export const notPrices = /^(|unnamed\d*|index|indexlevel\d+|id|row|no|tradeid|change|changepercent|volume)$/;

/** The event types that are trades. */
export const tradeEvent = /^(t|trades?|last|match|agg_?trade|execution)$/i;

/** The event types that change the book. */
export const bookEvent = /^(add|cancel|modify|delete|quotes?|bbo|book|depth|snapshot)$/i;

const known = new Set(Object.values(aliases).flat());

/** Single letters are left out: they are also values, such as the side or the type of an event. */
export const isKnownName = (name: string): boolean => normalName(name).length > 1 && known.has(normalName(name));

export const isTicker = (name: string): boolean => /^[A-Z.-]{1,5}$/.test(name) && !isKnownName(name);
