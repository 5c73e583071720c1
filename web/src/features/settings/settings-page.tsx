import { Panel } from '@/components/ui/surfaces';
import { chakra, Stack } from '@chakra-ui/react';
import { TextLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { Failure, Loading } from '@/components/ui/states';
import { useSettings } from '@/lib/use-settings';
import type { ReactNode } from 'react';
import { BlockedList } from './blocked-list';
import { HiddenWordsField } from './hidden-words-field';
import { PushSwitch } from './push-switch';
import { SettingSwitch, UnitChoice } from './setting-controls';
import { SignOutEverywhere } from './sign-out-everywhere';
import { Travel } from './travel';

function SettingsSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Panel as="section" aria-label={title} display="flex" flexDirection="column" gap="5">
      <chakra.h2 textStyle="section">{title}</chakra.h2>
      {children}
    </Panel>
  );
}

function Sections() {
  return (
    <Stack gap={{ base: '4', md: '5' }}>
      <SettingsSection title="Who sees you">
        <SettingSwitch
          name="paused"
          label="Pause my profile"
          hint="You leave every feed and count. Your matches and chats go on."
        />
        <SettingSwitch
          name="only_show_to_filtered"
          label="Show me only to people who pass my filters"
          hint="Fewer people see you, and all of them are people you would see."
        />
        <TextLink to="/profile/filters" alignSelf="flex-start" fontSize="sm" py="1">
          Choose genders, ages and other filters
        </TextLink>
      </SettingsSection>
      <SettingsSection title="Travelling or moving">
        <Travel />
      </SettingsSection>
      <SettingsSection title="When you are away">
        <SettingSwitch
          name="mail_likes"
          label="Email me about likes"
          hint="At most one email a day, for all the likes that you have not seen."
        />
        <SettingSwitch name="mail_matches" label="Email me about new matches" />
        <SettingSwitch
          name="mail_messages"
          label="Email me about unread messages"
          hint="At most one email an hour, and never with what was written."
        />
        <PushSwitch />
        <SettingSwitch name="push_likes" label="Notify my devices of likes" />
        <SettingSwitch name="push_matches" label="Notify my devices of new matches" />
        <SettingSwitch name="push_messages" label="Notify my devices of messages" />
      </SettingsSection>
      <SettingsSection title="Chat and display">
        <SettingSwitch
          name="read_receipts"
          label="Read receipts"
          hint="When off, nobody sees that you have read their messages, and you do not see it of yours."
        />
        <UnitChoice
          name="distance_unit"
          label="Distances"
          options={{ km: 'Kilometres', mi: 'Miles' }}
        />
        <UnitChoice
          name="height_unit"
          label="Heights"
          options={{ cm: 'Centimetres', ft: 'Feet and inches' }}
        />
      </SettingsSection>
      <SettingsSection title="Hidden words">
        <HiddenWordsField />
      </SettingsSection>
      <SettingsSection title="Blocked people">
        <BlockedList />
      </SettingsSection>
      <SettingsSection title="Your account">
        <SignOutEverywhere />
        <TextLink to="/profile#your-data" alignSelf="flex-start" fontSize="sm" py="1">
          Download or delete your data
        </TextLink>
      </SettingsSection>
    </Stack>
  );
}

export function SettingsPage() {
  const { query } = useSettings();
  return (
    <Page title="Settings" intro="Changes here are saved as you make them." maxW="48rem">
      {query.isPending && <Loading />}
      {query.isError && !query.data && <Failure retry={query.refetch}>Failed to load</Failure>}
      {query.data && <Sections />}
    </Page>
  );
}
