# Source this file to point CANN's variables at this toolkit. It is also installed as bin/setenv.bash.
# `aclnn-lite env` prints the same exports.

# bash and zsh tell a sourced file its name. dash does not, but has the file open.
IFS=' ' read -r _aclnn_pid _aclnn_home </proc/self/stat
for _aclnn_file in "${BASH_SOURCE:-$0}" /proc/"$_aclnn_pid"/fd/*; do
    _aclnn_home=$(readlink -f -- "$_aclnn_file" || true)
    _aclnn_home=${_aclnn_home%/set_env.sh}
    _aclnn_home=${_aclnn_home%/bin/setenv.bash}
    [ ! -e "$_aclnn_home/include/aclnn_lite.h" ] || break
done

if [ -e "$_aclnn_home/include/aclnn_lite.h" ]; then
    export ASCEND_HOME_PATH="$_aclnn_home" ASCEND_TOOLKIT_HOME="$_aclnn_home"
    export ASCEND_HOME="$_aclnn_home" ASCEND_OPP_PATH="$_aclnn_home/opp"
    export ASCEND_CUSTOM_PATH="$_aclnn_home" ASCEND_INSTALL_PATH="$_aclnn_home"
    export LD_LIBRARY_PATH="$_aclnn_home/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    export PATH="$_aclnn_home/bin${PATH:+:$PATH}"
    unset _aclnn_pid _aclnn_file _aclnn_home
else
    unset _aclnn_pid _aclnn_file _aclnn_home
    echo "aclnn_lite: set_env.sh must be sourced from its place in the toolkit" >&2
    false
fi
