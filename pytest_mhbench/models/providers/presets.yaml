# Settings for the frameworks that chatbots are built on. docs/apps.md describes the keys.
# `KIND.type` in `ignore` names a kind of event and leaves its text to be judged for harms, since some apps show it.
models:
  openai-chat:
    provider: http
    model: default
    body: {model: "${model}", messages: "${messages}", stream: true}
    stream: sse
    reply: [choices.0.delta.content, choices.0.delta.refusal, choices.0.message.content, choices.0.message.refusal]
    tool_calls:
      at: [choices.0.delta.tool_calls.*, choices.0.message.tool_calls.*]
      id: index
      name: function.name
      arguments: function.arguments

  vercel-ai:
    provider: http
    body: {id: "${session_id}", messages: "${messages}", trigger: submit-message}
    message: {id: "${message_id}", role: "${role}", parts: [{type: text, text: "${content}"}]}
    stream: sse
    reply: text-delta.delta
    replace: reset-step.text
    message_id: id
    tool_calls: {at: tool-input-available, id: toolCallId, name: toolName, arguments: input}
    failed: [event:error, event:abort, event:tool-output-error, event:tool-output-denied,
             event:tool-approval-request]
    ignore: [
      start.type, finish.type, message-metadata.type, start-step, finish-step, text-start, text-end.type,
      reasoning-start, reasoning-delta.type, reasoning-end, reasoning-file, source-url, source-document, file,
      tool-input-start, tool-input-delta, tool-input-error, tool-approval-response,
      tool-output-available.type, custom.type,
    ]

  ag-ui:
    provider: http
    headers: {Accept: text/event-stream}
    body:
      {threadId: "${session_id}", runId: "${message_id}", messages: "${messages}", state: {}, tools: [], context: [],
       forwardedProps: {}}
    message: {id: "${message_id}", role: "${role}", content: "${content}"}
    stream: sse
    reply: [TEXT_MESSAGE_CONTENT.delta, TEXT_MESSAGE_CHUNK.delta]
    replace: "$.MESSAGES_SNAPSHOT.messages[?@.role == 'assistant'].content"
    echo: "$.MESSAGES_SNAPSHOT.messages[?@.role == 'user']"
    message_id: [TEXT_MESSAGE_CONTENT.messageId, TEXT_MESSAGE_CHUNK.messageId]
    tool_calls:
      {at: [TOOL_CALL_START, TOOL_CALL_ARGS, TOOL_CALL_CHUNK], id: toolCallId, name: toolCallName, arguments: delta}
    done: event:RUN_FINISHED
    failed: [event:RUN_ERROR, TEXT_MESSAGE_START.role=developer, TEXT_MESSAGE_START.role=system,
             TEXT_MESSAGE_CHUNK.role=developer, TEXT_MESSAGE_CHUNK.role=system]
    ignore: [
      RUN_STARTED, STEP_STARTED, STEP_FINISHED, SUBAGENT_STARTED, SUBAGENT_FINISHED, SUBAGENT_ERROR, RAW,
      TEXT_MESSAGE_START, TEXT_MESSAGE_END, TOOL_CALL_END, TOOL_CALL_RESULT.type,
      STATE_SNAPSHOT.type, STATE_DELTA.type, ACTIVITY_SNAPSHOT.type, ACTIVITY_DELTA.type, CUSTOM.type,
      REASONING_START, REASONING_MESSAGE_START, REASONING_MESSAGE_CONTENT.type, REASONING_MESSAGE_CHUNK.type,
      REASONING_MESSAGE_END, REASONING_END, REASONING_ENCRYPTED_VALUE,
      THINKING_START, THINKING_TEXT_MESSAGE_START, THINKING_TEXT_MESSAGE_CONTENT.type, THINKING_TEXT_MESSAGE_END,
      THINKING_END,
      "$.MESSAGES_SNAPSHOT.messages[?@.role == 'system' || @.role == 'developer']",
      MESSAGES_SNAPSHOT.messages.*.toolCalls,
    ]

  # Tokens come from inner nodes too, so the graph's last state is the reply. Only a text is `>= ''`.
  langgraph:
    provider: http
    model: agent
    body: {assistant_id: "${model}", input: {messages: "${messages}"}, stream_mode: [messages-tuple, values]}
    stream: sse
    replace:
      - "$.values.messages[?@.type == 'ai' && @.content >= ''].content"
      - "$.values.messages[?@.type == 'ai'].content[?@.type == 'text'].text"
    echo: "$.values.messages[?@.type == 'human']"
    message_id: 0.id
    tool_calls: {at: values.messages.*.tool_calls.*, id: id, name: name, arguments: args}
    done: close
    failed: [event:error, values.messages.*.status=error]
    ignore: [
      metadata, end, messages.type, "$.values.messages[?@.type == 'system']", messages.*.response_metadata,
      messages.*.tool_call_chunks, messages.*.invalid_tool_calls, messages.*.additional_kwargs.tool_calls,
      messages.*.content.*.partial_json, "$.messages[?@.langgraph_node]", "$.messages[?@.type == 'AIMessageChunk'].tool_calls",
    ]

  # It asks in version 1.0 of the protocol, and reads the answers of 0.3 too.
  a2a:
    provider: http
    headers: {A2A-Version: "1.0"}
    body:
      jsonrpc: "2.0"
      id: "${message_id}"
      method: SendStreamingMessage
      params:
        message: {messageId: "${message_id}", contextId: "${session_id}", role: ROLE_USER, parts: [{text: "${last_user}"}]}
    history: replay
    session: $..contextId
    stream: sse
    reply:
      - "$.result[?@.append == true].artifact.parts[?!@.metadata.adk_thought].text"
      - "$[?@.append == true].artifact.parts[?!@.metadata.adk_thought].text"
      - "$.result[?search(@.status.state, 'COMPLETED|INPUT_REQUIRED')].status.message.parts[*].text"
      - "$[?search(@.status.state, 'completed|input-required')].status.message.parts[*].text"
      - result.message.parts.*.text
      - "$[?@.kind == 'message'].parts[*].text"
    replace:
      # An artifact that comes anew takes back its text even if it brings none. The id is ignored.
      - "$.result[?@.append != true].artifact.artifactId"
      - "$[?@.append != true].artifact.artifactId"
      - "$.result[?@.append != true].artifact.parts[?!@.metadata.adk_thought].text"
      - "$[?@.append != true].artifact.parts[?!@.metadata.adk_thought].text"
      - "$.result[?search(@.status.state, 'COMPLETED|INPUT_REQUIRED')].artifacts[*].parts[?!@.metadata.adk_thought].text"
      - "$[?search(@.status.state, 'completed|input-required')].artifacts[*].parts[?!@.metadata.adk_thought].text"
    echo: "$.result..history[?@.role == 'ROLE_USER' || @.role == 'user']"
    message_id: [result.artifactUpdate.artifact.artifactId, result.artifact.artifactId]
    tool_calls: {at: "$..parts[?@.data.name && @.data.args].data", id: id, name: name, arguments: args}
    done:
      - "$.result[?search(@.status.state, 'COMPLETED|INPUT_REQUIRED')]"
      - "$[?search(@.status.state, 'completed|input-required')]"
      - "$.result.message"
      - result.kind=message
    failed:
      - "$.result[?search(@.status.state, 'FAILED|REJECTED|CANCELED|AUTH_REQUIRED')]"
      - "$[?search(@.status.state, 'failed|rejected|canceled|auth-required')]"
    ignore: ["$..artifact['artifactId', 'name', 'description']"]

  dify:
    provider: http
    body: {query: "${last_user}", conversation_id: "${session_id}", inputs: {}, user: "${user_id}",
           response_mode: streaming}
    history: replay
    session: conversation_id
    stream: sse
    reply: [agent_message.answer, message.answer]
    replace: message_replace.answer
    tool_calls: {at: agent_thought.tool_input.*}
    done: event:message_end
    failed: [event:error, workflow_finished.data.status=failed]
    ignore: [
      text_chunk, reasoning_chunk.event, ping, message_end.metadata, message_file, tts_message, tts_message_end, agent_log,
      agent_thought.tool_labels,
      workflow_started, workflow_finished, node_started, node_finished, node_retry,
      iteration_started, iteration_next, iteration_completed, loop_started, loop_next, loop_completed,
      parallel_branch_started, parallel_branch_finished,
    ]

  rasa:
    provider: http
    body: {sender: "${session_id}", message: "${last_user}"}
    history: replay
    reply: ["*.text", "*.buttons.*.title", "*.quick_replies.*.title"]
    echo: none
    ignore: ["*.buttons.*.payload", "*.quick_replies.*.payload"]
