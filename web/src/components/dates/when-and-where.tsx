import { Box, chakra, Grid } from '@chakra-ui/react';
import { Clock, MapPin } from 'lucide-react';
import type { PlannedDate } from '@shared/api/messages';
import { MemberText } from '@/components/ui/member-text';
import { formatStartDay, formatStartTime } from '@/lib/date-time';

export function WhenAndWhere({
  date,
}: {
  date: Pick<PlannedDate, 'starts_at' | 'time_zone' | 'place'>;
}) {
  return (
    <div>
      <chakra.time
        dateTime={date.starts_at}
        display="block"
        textStyle="card"
        overflowWrap="anywhere"
      >
        {formatStartDay(date)}
      </chakra.time>
      <Grid
        templateColumns="auto minmax(0, 1fr)"
        alignItems="baseline"
        columnGap="2"
        rowGap="1"
        mt="1.5"
        css={{ '& svg': { boxSize: '1em', color: 'accent', translate: '0 0.125em' } }}
      >
        <Clock />
        <Box overflowWrap="anywhere">{formatStartTime(date)}</Box>
        <MapPin />
        <MemberText justifySelf="start" maxW="full">
          {date.place}
        </MemberText>
      </Grid>
    </div>
  );
}
