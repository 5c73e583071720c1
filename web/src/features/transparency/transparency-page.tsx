import { chakra, Grid, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { TransparencyMonth } from '@shared/api/transparency';
import { formatNumber, t } from '@shared/i18n/translate';
import { FLAG_OUTCOMES, REPORT_CATEGORIES, SMALLEST_FIGURE } from '@shared/moderation';
import { CATEGORY_LABELS, OUTCOME_LABELS } from '@/components/moderation/labels';
import { Banner } from '@/components/ui/banner';
import { LinkButton, TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Failure, Loading } from '@/components/ui/states';
import { Panel } from '@/components/ui/surfaces';
import { useDownload } from '@/components/use-download';
import { api, API_BASE } from '@/lib/api';
import { formatSpan } from '@/lib/format';
import { apiQuery, queryClient } from '@/lib/queries';
import { rich } from '@/lib/rich';
import { formatCalendarDay } from '@/lib/trip-label';

const count = (figure: number | null) => (figure === null ? null : formatNumber(figure));

function Figures({
  title,
  rows,
}: {
  title: string;
  rows: [label: string, value: string | null][];
}) {
  return (
    <div>
      <chakra.h3 mb="1" textStyle="eyebrow" color="fg.muted">
        {title}
      </chakra.h3>
      <dl>
        {rows.map(([label, value]) => (
          <chakra.div
            key={label}
            display="flex"
            justifyContent="space-between"
            gap="3"
            py="1.5"
            borderBottomWidth="1px"
            fontSize="sm"
          >
            <chakra.dt minW={0} overflowWrap="anywhere">
              {label}
            </chakra.dt>
            <chakra.dd textAlign="end" fontWeight="semibold" fontVariantNumeric="tabular-nums">
              {value ?? (
                <>
                  <chakra.span aria-hidden color="fg.muted">
                    –
                  </chakra.span>
                  <chakra.span srOnly>{t('Too few to show')}</chakra.span>
                </>
              )}
            </chakra.dd>
          </chakra.div>
        ))}
      </dl>
    </div>
  );
}

function Month({ figures }: { figures: TransparencyMonth }) {
  const {
    categories,
    outcomes,
    sanctions_without_report: unreported,
    appeals_accepted_percent: percent,
    median_minutes_to_decision: minutes,
  } = figures;
  const name = formatCalendarDay(figures.month, { month: 'long', year: 'numeric' });
  return (
    <Panel as="section" aria-label={name} position="relative">
      <chakra.h2 mb="4" textStyle="section">
        {name}
      </chakra.h2>
      <Grid gap="7" templateColumns="repeat(auto-fit, minmax(min(13rem, 100%), 1fr))">
        <Figures
          title={t('Reports')}
          rows={[
            [t('All reports'), count(figures.reports)],
            ...REPORT_CATEGORIES.map((each): [string, string | null] => [
              t(CATEGORY_LABELS[each]),
              count(categories[each]),
            ]),
          ]}
        />
        <Figures
          title={t('Outcomes')}
          rows={[
            [t('All decisions'), count(figures.decisions)],
            ...FLAG_OUTCOMES.map((each): [string, string | null] => [
              t(OUTCOME_LABELS[each]),
              count(outcomes[each]),
            ]),
            [
              t('Median time to a decision'),
              minutes === null ? null : formatSpan(minutes * 60_000),
            ],
          ]}
        />
        <Figures
          title={t('Decided without a report')}
          rows={[
            [t(OUTCOME_LABELS.warned), count(unreported.warning)],
            [t(OUTCOME_LABELS.timed_out), count(unreported.timeout)],
            [t(OUTCOME_LABELS.banned), count(unreported.ban)],
          ]}
        />
        <Figures
          title={t('Other figures')}
          rows={[
            [t('Complaints received'), count(figures.notices)],
            [t('Flagged automatically'), count(figures.automatic_flags)],
            [t('Things removed from profiles'), count(figures.removals)],
            [t('Appeals'), count(figures.appeals)],
            [
              t('Appeals accepted'),
              percent === null ? null : formatNumber(percent / 100, { style: 'percent' }),
            ],
          ]}
        />
      </Grid>
    </Panel>
  );
}

async function getTable(): Promise<File> {
  const text = await api('GET /v1/transparency.csv', { asText: true });
  return new File([text], 'transparency.csv', { type: 'text/csv' });
}

export function TransparencyPage() {
  const table = useDownload(getTable);
  const { data, error, refetch } = useQuery(apiQuery('GET /v1/transparency'), queryClient);
  const intro = rich(
    'What members reported under our <link>guidelines</link>, and what happened next. A dash means fewer than {smallest, number}, or a total that would reveal such a small number.',
    { link: <TextLink to="/guidelines" />, smallest: SMALLEST_FIGURE },
  );
  const download = (
    <LinkButton
      to={`${API_BASE}/v1/transparency.csv`}
      reloadDocument
      download
      variant="outline"
      onClick={table.onLinkClick}
    >
      <Download /> {t('Download CSV')}
    </LinkButton>
  );
  return (
    <Page title={t('Transparency')} intro={intro} actions={download}>
      {table.prompt}
      {table.error && <Banner mb="4">{table.error.message}</Banner>}
      {!data && (error ? <Failure retry={refetch}>{error.message}</Failure> : <Loading />)}
      <Stack gap="5">
        {data?.map((figures) => (
          <Month key={figures.month} figures={figures} />
        ))}
        <chakra.p maxW="narrow" fontSize="sm" color="fg.muted">
          {t(
            'Each report or automatic flag counts in the month it was decided, so five about one person count five times. A removal counts as a warning. The current month is not over yet.',
          )}
        </chakra.p>
      </Stack>
    </Page>
  );
}
