import { chakra, Flex } from '@chakra-ui/react';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/controls';
import { PAGE_SIZES, type Users } from './use-users';

export function UsersPager({ users: { view, change, query } }: { users: Users }) {
  const { limit, offset } = view;
  const total = query.data?.total;
  return (
    <Flex align="center" justify="space-between" gap="3" wrap="wrap" fontSize="sm">
      <chakra.label display="flex" alignItems="center" gap="2" whiteSpace="nowrap">
        Rows per page
        <Select
          width="24"
          minH="11"
          value={limit}
          onChange={({ target }) => change({ limit: Number(target.value) })}
        >
          {PAGE_SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </Select>
      </chakra.label>
      <Flex align="center" gap="3">
        <Button
          variant="outline"
          size="sm"
          disabled={offset === 0}
          onClick={() => change({ offset: offset - limit })}
        >
          Back
        </Button>
        <span role="status">
          {total !== undefined &&
            `Page ${offset / limit + 1} of ${Math.max(1, Math.ceil(total / limit))} · Total ${total}`}
        </span>
        <Button
          variant="outline"
          size="sm"
          disabled={offset + limit >= (total ?? 0)}
          onClick={() => change({ offset: offset + limit })}
        >
          Next
        </Button>
      </Flex>
    </Flex>
  );
}
