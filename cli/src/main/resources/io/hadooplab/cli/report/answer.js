'use strict';
// The head of the page, and the answer that the part files hold.

const CHART_ROWS = 15;
const TABLE_ROWS = 200;
const {answer} = run;
const column = (rows, index) => rows.map(row => Number(row[index]));

const tile = (label, value) => element('div', {className: 'card'}, note(label), element('b', {}, value));

function searchableTable(title, noun) {
  const headings = [...answer.texts, ...answer.numbers];
  const frame = element('div', {className: 'scroll'});
  const status = note();
  const label = `Search by ${answer.texts.join(' or ').toLowerCase()}`;
  const search = element('input', {type: 'search', placeholder: label, ariaLabel: label});
  search.oninput = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = answer.rows.filter(row => {
      const text = row.slice(0, answer.texts.length).join(' ').toLowerCase();
      return words.every(word => text.includes(word));
    });
    frame.replaceChildren(table(headings, found.slice(0, TABLE_ROWS), answer.texts.length));
    status.textContent = `Showing ${count(Math.min(found.length, TABLE_ROWS))} of ${count(found.length)}`;
  };
  search.oninput();
  const scope = answer.rows.length < run.rows
    ? `The top ${count(answer.rows.length)} of ${count(run.rows)} ${noun}; the part files hold them all`
    : `All ${noun}, highest first`;
  return card(title, scope, search, frame, status);
}

function statesCard() {
  const view = index => {
    const top = [...answer.states].sort((a, b) => b[index + 1] - a[index + 1]).slice(0, CHART_ROWS);
    const backgroundColor = color(index ? 'second' : 'first');
    return [top.map(row => row[0]), [{label: answer.numbers[index], data: column(top, index + 1), backgroundColor}]];
  };
  const [labels, series] = view(0);
  const chart = bars({title: 'Cases and deaths by state', labels, series});
  const all = element('div', {className: 'scroll', hidden: true}, table(['State', ...answer.numbers], answer.states, 1));
  const tabs = [...answer.numbers, 'Table'].map((name, index) => element('button', {
    ariaPressed: index === 0,
    onclick: event => {
      tabs.forEach(tab => (tab.ariaPressed = tab === event.target));
      chart.hidden = name === 'Table';
      all.hidden = !chart.hidden;
      if (!chart.hidden) chart.draw(...view(index));
    },
  }, name));
  const scope = answer.stateCount > CHART_ROWS ? `The highest of ${count(answer.stateCount)}` : 'Highest first';
  const states = card('By state', scope, chart, all);
  states.prepend(element('div', {className: 'tabs'}, tabs));
  return states;
}

function topCard(title, subtitle, columns) {
  const top = answer.rows.slice(0, CHART_ROWS);
  const series = columns.map(index => ({label: answer.numbers[index - 1], data: column(top, index)}));
  return card(title, subtitle, bars({title, labels: top.map(row => row[0]), series}));
}

function partitionsCard() {
  const rows = run.parts.map(part => [part.name, part.rows, part.bytes]);
  const sizes = table(['File', 'Rows', 'Bytes', 'Share of the rows'], rows, 1);
  sizes.querySelectorAll('tbody tr').forEach((row, index) => row.append(element('td', {}, meter(rows[index][1] / run.rows))));
  const partitions = card('Partitions', 'Each reducer writes one file', element('div', {className: 'scroll'}, sizes));
  partitions.classList.add('wide');
  return partitions;
}

function firstRowsCard() {
  const rows = answer.rows.map(row => element('div', {}, row || ' '));
  return card('First rows', rows.length ? 'The files beside this page hold them all' : 'The part files hold no text',
    element('div', {className: 'scroll raw'}, rows));
}

const views = {
  COUNTIES: () => ({
    tiles: [['Cases', count(answer.totals[0])], ['Deaths', count(answer.totals[1])],
      ['Counties', count(run.rows)], ['States', count(answer.stateCount)]],
    cards: [statesCard(), searchableTable('By county', 'counties')],
  }),
  WORDS: () => ({
    tiles: [['Words', count(answer.totals[0])], ['Different words', count(run.rows)], ['Input', size(run.inputBytes)]],
    cards: [topCard('Top words', 'Times that each occurs', [1]), searchableTable('By word', 'words')],
  }),
  PHONES: () => ({
    tiles: [['Total bytes', count(answer.totals[2])], ['Up', count(answer.totals[0])],
      ['Down', count(answer.totals[1])], ['Phones', count(run.rows)]],
    cards: [topCard('Heaviest phones', 'Bytes up and down', [1, 2]), searchableTable('By phone', 'phones')],
  }),
  OWN: () => ({
    tiles: [['Records written', count(run.rows)], ['Files', count(run.parts.length)],
      ['Result', size(run.parts.reduce((sum, part) => sum + part.bytes, 0))], ['Input', size(run.inputBytes)]],
    cards: [firstRowsCard()],
  }),
};

document.title = `${visible(run.title)} · hadoop-lab`;
document.getElementById('title').append(visible(run.title));
document.getElementById('facts').append(...[
  ['Input', `${run.input} (${run.inputFiles > 1 ? `${count(run.inputFiles)} files, ` : ''}${size(run.inputBytes)})`],
  ['Ran on', run.onCluster ? 'HDFS and YARN' : 'Hadoop’s local runner'],
  ['Took', `${(run.millis / 1000).toFixed(1)} s`],
  ['Finished', new Date(run.finished).toLocaleString('en', {dateStyle: 'medium', timeStyle: 'short'})],
].map(([name, value]) => element('div', {}, element('dt', {}, name), element('dd', {}, value))));

const view = views[answer.layout]();
document.getElementById('tiles').append(...view.tiles.map(([label, value]) => tile(label, value)));
document.getElementById('answer').append(...view.cards);
if (answer.layout !== 'OWN' && run.parts.length > 1) document.getElementById('answer').append(partitionsCard());
