// Continues a prompt greedily on one of llama.cpp's back ends. It prints the tokens a second,
// and then the text.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "llama-cpp.h"

namespace
{

using Clock = std::chrono::steady_clock;
using Tokens = std::vector<llama_token>;

void require(bool success, const char *task)
{
    if (!success) {
        std::fprintf(stderr, "generate: cannot %s\n", task);
        std::exit(1);
    }
}

// With an empty list of devices, the CPU back end gets no help from the other.
llama_model_ptr load(const char *path, bool offload)
{
    static ggml_backend_dev_t no_devices[] = {nullptr};
    llama_model_params params = llama_model_default_params();
    params.devices = offload ? nullptr : no_devices;
    llama_model_ptr model(llama_model_load_from_file(path, params));
    require(model != nullptr, "load the model");
    return model;
}

Tokens tokenize(const llama_vocab *vocab, const std::string &text)
{
    Tokens tokens(text.size() + 2);
    const int count = llama_tokenize(vocab, text.data(), static_cast<int>(text.size()),
                                     tokens.data(), static_cast<int>(tokens.size()), true, true);
    require(count > 0, "find a token in the prompt");
    tokens.resize(count);
    return tokens;
}

llama_token predict(llama_context *context, Tokens tokens)
{
    const llama_batch batch = llama_batch_get_one(tokens.data(), static_cast<int>(tokens.size()));
    require(llama_decode(context, batch) == 0, "decode");
    const int count = llama_vocab_n_tokens(llama_model_get_vocab(llama_get_model(context)));
    const float *logits = llama_get_logits_ith(context, -1);
    return static_cast<llama_token>(std::max_element(logits, logits + count) - logits);
}

struct Continuation {
    Tokens tokens;
    double tokens_a_second; // of all but the first, which waits for the prompt
};

Continuation generate(llama_context *context, const Tokens &prompt, int count)
{
    Tokens tokens = {predict(context, prompt)};
    const Clock::time_point start = Clock::now();
    for (int i = 1; i < count; i++) {
        tokens.push_back(predict(context, {tokens.back()}));
    }
    const std::chrono::duration<double> time = Clock::now() - start;
    return {tokens, (count - 1) / time.count()};
}

} // namespace

int main(int argc, char **argv)
{
    require(argc == 7, "read the arguments: MODEL cann|cpu fused|plain THREADS TOKENS PROMPT");
    const std::vector<std::string> arguments(argv, argv + argc);
    const int count = std::stoi(arguments[5]);

    llama_backend_init();
    const llama_model_ptr model = load(argv[1], arguments[2] == "cann");
    const llama_vocab *vocab = llama_model_get_vocab(model.get());
    const Tokens prompt = tokenize(vocab, arguments[6]);

    llama_context_params params = llama_context_default_params();
    params.n_ctx = params.n_batch = std::max<size_t>(prompt.size() + count, params.n_ctx);
    params.n_threads = params.n_threads_batch = std::stoi(arguments[4]);
    params.flash_attn_type =
        arguments[3] == "fused" ? LLAMA_FLASH_ATTN_TYPE_ENABLED : LLAMA_FLASH_ATTN_TYPE_DISABLED;
    const llama_context_ptr context(llama_init_from_model(model.get(), params));
    require(context != nullptr, "create a context");

    const Continuation continuation = generate(context.get(), prompt, count);
    std::printf("%f\n", continuation.tokens_a_second);
    for (const llama_token token : continuation.tokens) {
        char piece[256];
        const int length = llama_token_to_piece(vocab, token, piece, sizeof piece, 0, true);
        std::printf("%.*s", std::max(length, 0), piece);
    }
    return 0;
}
