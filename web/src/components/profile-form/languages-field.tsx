import { Stack } from '@chakra-ui/react';
import { formatLocale, t } from '@shared/i18n/translate';
import { baseLanguage } from '@shared/languages';
import { LANGUAGES_PER_PROFILE } from '@shared/limits';
import { Select } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { languageName } from '@/lib/labels';
import { EntryChips } from './entry-chips';
import { useFormField } from './use-form-field';

/** Those that every browser can name. /v1 takes any other too. */
const LISTED = `af,am,ar,az,be,bg,bn,bs,ca,cs,cy,da,de,el,en,eo,es,et,eu,fa,fi,fil,fr,ga,gd,gl,
  gu,ha,he,hi,hr,ht,hu,hy,id,ig,is,it,ja,jv,ka,kk,km,kn,ko,ku,ky,lb,lo,lt,lv,mi,
  mk,ml,mn,mr,ms,mt,my,ne,nl,no,or,pa,pl,ps,pt,qu,ro,ru,rw,sd,si,sk,sl,sn,so,sq,
  sr,sv,sw,ta,te,tg,th,ti,tk,tr,uk,ur,uz,vi,wo,xh,yi,yo,yue,zh,zu`.split(/,\s*/);

export function LanguagesField() {
  const { value, error, set } = useFormField('languages');
  const unchosen = LISTED.filter((code) => !value.map(baseLanguage).includes(code)).sort((a, b) =>
    languageName(a).localeCompare(languageName(b), formatLocale()),
  );
  const isFull = value.length >= LANGUAGES_PER_PROFILE;
  const ofBrowser = unchosen.filter((code) => navigator.languages.map(baseLanguage).includes(code));
  const add = (code: string) => set([...value, code]);
  return (
    <Stack gap="3">
      <Field
        label={t('Languages')}
        hint={t(
          '{count, plural, one {Languages you can hold a conversation in. Choose up to #.} other {Languages you can hold a conversation in. Choose up to #.}}',
          { count: LANGUAGES_PER_PROFILE },
        )}
        error={error}
      >
        {(control) => (
          <Stack gap="2.5">
            <EntryChips
              label={t('languages|You speak')}
              areChosen
              entries={value}
              nameOf={languageName}
              onTap={(code) => set(value.filter((each) => each !== code))}
            />
            <Select
              {...control}
              data-field="languages"
              disabled={isFull}
              value=""
              onChange={(event) => add(event.target.value)}
            >
              <option value="">{t('Add a language')}</option>
              {unchosen.map((code) => (
                <option key={code} value={code}>
                  {languageName(code)}
                </option>
              ))}
            </Select>
          </Stack>
        )}
      </Field>
      <EntryChips
        label={t('Suggested by your browser')}
        entries={isFull ? [] : ofBrowser}
        nameOf={languageName}
        onTap={add}
      />
    </Stack>
  );
}
