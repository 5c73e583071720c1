import type { ReactNode } from 'react';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { DataTable, type TableColumn } from '../ui/data-table';
import { Placeholder, Section } from '../ui/section';
import type { Queue } from './use-queue';

interface Props<Row> {
  id: string;
  title: string;
  empty: string;
  queue: Queue<Row>;
  columns: TableColumn<Row>[];
  error: Error | null;
  /** Shows how many rows are waiting for a decision. */
  counted?: boolean;
  children?: ReactNode;
}

export function QueueSection<Row extends { id: number }>(props: Props<Row>) {
  const { id, title, empty, queue, columns, error, counted, children } = props;
  const { rows, showMore } = queue;
  const count = counted && rows?.length ? `${rows.length}${showMore ? '+' : ''}` : undefined;
  return (
    <Section id={id} title={title} count={count}>
      {error && <Banner>{error.message}</Banner>}
      {rows?.length ? (
        <DataTable label={title} columns={columns} rows={rows} />
      ) : (
        <Placeholder>{rows ? empty : 'Loading…'}</Placeholder>
      )}
      {showMore && (
        <Button variant="outline" size="sm" alignSelf="center" onClick={showMore}>
          Show more
        </Button>
      )}
      {children}
    </Section>
  );
}
