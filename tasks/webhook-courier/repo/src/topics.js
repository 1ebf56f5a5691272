export function subscribes(hook, type) {
  if (hook.disabled) {
    return false;
  }
  return hook.topics.some((topic) => {
    return topic.endsWith(".*") ? type.startsWith(topic.slice(0, -1)) : topic === type;
  });
}
