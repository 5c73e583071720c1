// Refuses words that a member would read untranslated, and messages that extraction would miss.

const MARKERS = new Set(['t', 'msg', 'rich']);
/** These speak the language of the moment, which is not yet known while a module loads. */
const SPEAKERS = new Set(['t', 'rich', 'term']);
/** A capitalised word, or two words in a row. Class names, paths and CSS values are neither. */
const PROSE =
  /^[^\w/#.-]{0,3}(?!Bearer )[A-Z][a-z’]+(?:[ .,:!?…]|$)|(?:^| )[a-z’]{2,20} [a-z’]{2,20}(?:[ .,:!?…]|$)/;
const SPOKEN_ATTRIBUTES = /^(?:aria-(?:label|valuetext|description)|alt|title|label|placeholder)$/;
/** Calls whose text is for developers, or is matched against and never shown. */
const UNSHOWN_CALLS =
  /^(?:Error|TypeError|RegExp|describe|log[A-Z]\w*|warn|error|includes|startsWith|matchMedia|querySelector|closest|addEventListener|term)$/;
const UNSHOWN_PROPERTIES =
  /^(?:summary|export|erase|autoComplete|transition|animation|fontFamily|grid\w*)$/;
/** A list of fonts, or a script's tag. */
const CODE = /^['"]\w+ Variable['"]|^<script /;

const nameOf = (node) => node?.name ?? node?.property?.name ?? node?.value ?? '';

function isUnshown(node) {
  const { parent } = node;
  if (/^(?:Import|Export|TS(?!As|Satisfies)|SwitchCase)/.test(parent.type)) return true;
  if (parent.type === 'BinaryExpression') return parent.operator !== '+' || isUnshown(parent);
  if (parent.type === 'MemberExpression') return parent.property === node;
  if (parent.type === 'Property') {
    return parent.key === node || UNSHOWN_PROPERTIES.test(nameOf(parent.key));
  }
  if (parent.type === 'JSXAttribute') return UNSHOWN_PROPERTIES.test(nameOf(parent.name));
  if (!/^(?:Call|New)Expression$/.test(parent.type)) return false;
  const callee = nameOf(parent.callee);
  return UNSHOWN_CALLS.test(callee) || (MARKERS.has(callee) && parent.arguments[0] === node);
}

/** Whether the value lands straight on the page, where one word is enough to be read. */
function isOnPage({ parent }) {
  if (/^(?:Conditional|Logical)Expression$/.test(parent.type)) return isOnPage(parent);
  if (parent.type === 'JSXAttribute') return SPOKEN_ATTRIBUTES.test(nameOf(parent.name));
  if (parent.type !== 'JSXExpressionContainer') return false;
  return parent.parent.type !== 'JSXAttribute' || isOnPage(parent);
}

export const translatedText = {
  meta: {
    messages: {
      bare: 'A member would read this untranslated. Give it to t(), or in a table to msg().',
      built: 'Write the message as one literal, with {placeholders} for its values.',
      early:
        'No language is known while a module loads. Use msg() here, and t() where it is shown.',
    },
  },
  create(context) {
    function check(node, text) {
      const isRead = PROSE.test(text) || (isOnPage(node) && /[a-z]{2}/i.test(text));
      if (isRead && !CODE.test(text) && !isUnshown(node))
        context.report({ node, messageId: 'bare' });
    }
    return {
      JSXText(node) {
        if (/\p{L}/u.test(node.value)) context.report({ node, messageId: 'bare' });
      },
      Literal(node) {
        if (typeof node.value === 'string') check(node, node.value);
      },
      TemplateLiteral(node) {
        check(node, node.quasis.map(({ value }) => value.raw).join('0'));
      },
      CallExpression(node) {
        const { name } = node.callee;
        const [first] = node.arguments;
        const isBuilt = first?.expressions?.length > 0 || first?.type === 'BinaryExpression';
        if (MARKERS.has(name) && isBuilt) context.report({ node, messageId: 'built' });
        const isEarly = context.sourceCode.getScope(node).variableScope.type === 'module';
        if (SPEAKERS.has(name) && isEarly) context.report({ node, messageId: 'early' });
      },
    };
  },
};
